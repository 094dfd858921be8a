# A toolchain file for QEMU's mps2-an386, a Cortex-M4F that prints through semihosting.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard")
set(CMAKE_EXE_LINKER_FLAGS_INIT "--specs=rdimon.specs \"${CMAKE_CURRENT_LIST_DIR}/vectors.c\" \
  -Wl,--section-start=.vectors=0,--undefined=keep_vectors")
