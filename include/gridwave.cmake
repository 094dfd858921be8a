# Gives the target `gridwave`: the header, and the library built by cargo for the compiler's chip.
#
#     include(path/to/gridwave/include/gridwave.cmake)  # after project(), and after the chip's flags
#     gridwave_link(firmware)
#
# Set GRIDWAVE_RUST_TARGET to choose the Rust target yourself. docs/c.md has the rest.
include_guard(GLOBAL)
if(CMAKE_VERSION VERSION_LESS 3.16)
  message(FATAL_ERROR "gridwave needs CMake 3.16 or later")
endif()
cmake_policy(VERSION 3.16)

# An IDE may not have the shell's PATH.
find_program(GRIDWAVE_CARGO cargo
  HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT GRIDWAVE_CARGO)
  message(FATAL_ERROR "gridwave is built by cargo. Install Rust, or set GRIDWAVE_CARGO to its path.")
endif()

# Does what target_link_libraries(TARGET gridwave) does. CMake refuses that command for a target that
# has also used it with a keyword such as PRIVATE, and the other way round. This suits both.
function(gridwave_link target)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES gridwave)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES gridwave)
endfunction()

# The flags that every target in this directory is compiled with.
function(_gridwave_compiler_flags result language)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1} \
    ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${config}}")
  if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES Clang)
    list(APPEND flags "--target=${CMAKE_${language}_COMPILER_TARGET}")
  endif()
  # These may be wrapped in generator expressions, which cannot be evaluated yet.
  get_directory_property(options COMPILE_OPTIONS)
  string(REGEX MATCHALL "-m(thumb|(cpu|mcu|arch|abi|fpu|float-abi)=[^ ;>]+)" options "${options}")
  set(${result} ${flags} ${options} PARENT_SCOPE)
endfunction()

# Whether the flags name a chip. Without that, the compiler describes its default chip, though the
# firmware may be built for another by flags that cannot be seen from here.
function(_gridwave_names_chip result flags)
  foreach(flag IN LISTS flags)
    if(flag MATCHES "^@(.+)") # a file of further flags
      get_filename_component(path "${CMAKE_MATCH_1}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
      if(EXISTS "${path}")
        file(READ "${path}" more)
        list(APPEND flags "${more}")
      endif()
    endif()
  endforeach()
  if(flags MATCHES "-m(cpu|arch)=|-target[=;](arm|thumb)v")
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# The macros that the compiler predefines under these flags, as a list of NAME=VALUE. They describe
# the chip however the flags spell it. If the compiler will not say, `errors` has its reason.
function(_gridwave_compiler_macros result errors language flags)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/gridwave-empty.c")
  file(WRITE "${empty}" "")
  # Without -w, -Werror makes Clang refuse a .c file as C++, and flags that -E has no use for.
  execute_process(COMMAND "${CMAKE_${language}_COMPILER}" ${flags} -w -E -dM "${empty}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE macros ERROR_VARIABLE said)
  set(${errors} "${said}" PARENT_SCOPE)
  string(REGEX MATCHALL "#define [A-Za-z0-9_]+ [0-9]*" macros "${macros}")
  list(TRANSFORM macros REPLACE "#define (.+) " "\\1=")
  set(${result} "${macros}" PARENT_SCOPE)
endfunction()

# The Rust target for a Cortex-M, or nothing for any other Arm core.
function(_gridwave_arm_target result macros)
  if("__ARM_PCS_VFP=1" IN_LIST macros)
    set(float hf) # Only -mfloat-abi=hard changes how functions are called.
  else()
    set(float "")
  endif()
  if(macros MATCHES "__ARM_ARCH_6S?M__")
    set(${result} thumbv6m-none-eabi PARENT_SCOPE)
  elseif(macros MATCHES "__ARM_ARCH_7M__")
    set(${result} thumbv7m-none-eabi PARENT_SCOPE)
  elseif(macros MATCHES "__ARM_ARCH_7EM__")
    set(${result} thumbv7em-none-eabi${float} PARENT_SCOPE)
  elseif(macros MATCHES "__ARM_ARCH_8M_BASE__")
    set(${result} thumbv8m.base-none-eabi PARENT_SCOPE)
  elseif(macros MATCHES "__ARM_ARCH_8(_1)?M_MAIN__")
    set(${result} thumbv8m.main-none-eabi${float} PARENT_SCOPE)
  endif()
endfunction()

# The richest RV32 target that has the chip's calling convention and no extension that it lacks.
function(_gridwave_riscv_target result macros)
  set(extensions "")
  foreach(letter i m a f c)
    if(macros MATCHES "__riscv_${letter}=")
      string(APPEND extensions ${letter})
    endif()
  endforeach()
  set(candidates "")
  if("__riscv_float_abi_soft=1" IN_LIST macros)
    set(candidates imac imc im i)
  elseif("__riscv_float_abi_single=1" IN_LIST macros)
    set(candidates imafc)
  endif()
  foreach(candidate IN LISTS candidates)
    string(REGEX REPLACE "[^${candidate}]" "" shared "${extensions}")
    if(shared STREQUAL candidate)
      set(${result} riscv32${candidate}-unknown-none-elf PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_gridwave_rust_target result language)
  _gridwave_compiler_flags(flags ${language})
  _gridwave_compiler_macros(macros errors ${language} "${flags}")
  _gridwave_names_chip(named "${flags}")
  set(target "")
  if("__AVR__=1" IN_LIST macros)
    message(FATAL_ERROR "gridwave cannot be called from C on AVR, where Rust and avr-gcc pass "
      "structs differently. Its Rust interface works there.")
  elseif(GRIDWAVE_RUST_TARGET)
    set(target "${GRIDWAVE_RUST_TARGET}")
  elseif(NOT macros)
    message(FATAL_ERROR "gridwave cannot tell which Rust target to build for, because the compiler "
      "would not list its macros. Mend the flags or set GRIDWAVE_RUST_TARGET. It said:\n${errors}")
  elseif(NOT CMAKE_CROSSCOMPILING AND macros MATCHES "__unix__=|__APPLE__=")
    execute_process(COMMAND "${GRIDWAVE_CARGO}" -vV OUTPUT_VARIABLE version)
    if(version MATCHES "host: ([^\n]+)")
      set(target "${CMAKE_MATCH_1}")
    endif()
  elseif(named AND "__ARMEL__=1" IN_LIST macros)
    _gridwave_arm_target(target "${macros}")
  elseif(named AND "__riscv_xlen=32" IN_LIST macros)
    _gridwave_riscv_target(target "${macros}")
  endif()
  if(NOT target)
    message(FATAL_ERROR "gridwave cannot tell which Rust target suits this compiler and its flags. "
      "Give the chip's -mcpu or -march in CMAKE_C_FLAGS or add_compile_options() before "
      "including this file, or set GRIDWAVE_RUST_TARGET to one of `rustc --print target-list`.")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

function(_gridwave_add_library)
  set(language C)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
  endif()
  _gridwave_rust_target(target ${language})
  message(STATUS "gridwave: building for ${target}")
  get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
  set(out "${CMAKE_CURRENT_BINARY_DIR}/gridwave-cargo")
  set(object "${out}/${target}/gridwave.o")

  # Cargo's archive also holds Rust's own memcpy, division and maths, which replace the toolchain's
  # for every library that follows it on the link line. So only gridwave's object goes into ours.
  # The object's name holds a hash, so a script must find it during the build.
  file(WRITE "${out}/${target}/extract.cmake" [[
    execute_process(COMMAND "${AR}" t c/libgridwave.a OUTPUT_VARIABLE members)
    string(REGEX MATCHALL "gridwave-[^\n]+[.]o" member "${members}")
    list(LENGTH member count)
    execute_process(COMMAND "${AR}" x c/libgridwave.a ${member} RESULT_VARIABLE failed)
    if(failed OR NOT count EQUAL 1)
      message(FATAL_ERROR "${AR} did not find exactly one object of gridwave's in cargo's archive.")
    endif()
    configure_file("${member}" gridwave.o COPYONLY) # which leaves an unchanged file alone
    file(REMOVE "${member}")
  ]])
  add_custom_target(gridwave_cargo
    COMMAND "${GRIDWAVE_CARGO}" rustc --manifest-path "${root}/Cargo.toml" --lib --profile c
      --crate-type staticlib --target "${target}" --target-dir "${out}" -- --cfg gridwave_c
    COMMAND "${CMAKE_COMMAND}" -E chdir "${out}/${target}"
      "${CMAKE_COMMAND}" "-DAR=${CMAKE_AR}" -P extract.cmake
    BYPRODUCTS "${object}"
    USES_TERMINAL VERBATIM)

  add_library(gridwave STATIC "${object}")
  add_dependencies(gridwave gridwave_cargo)
  set_target_properties(gridwave PROPERTIES LINKER_LANGUAGE ${language})
  target_include_directories(gridwave INTERFACE "${root}/include")
  # Drops what is not called, and with it the need for gridwave_putchar.
  if(APPLE)
    target_link_options(gridwave INTERFACE LINKER:-dead_strip)
  else()
    target_link_options(gridwave INTERFACE LINKER:--gc-sections)
  endif()
  # Rust's object says that its stack is not executable, and ld warns if others are silent.
  if(target MATCHES "-none-")
    target_link_options(gridwave INTERFACE LINKER:-z,noexecstack)
  endif()
endfunction()

_gridwave_add_library()
