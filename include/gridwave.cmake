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

  # The target may have flags of its own, or be in a directory for another chip.
  get_property(language TARGET gridwave PROPERTY LINKER_LANGUAGE)
  get_property(own_flags TARGET ${target} PROPERTY COMPILE_FLAGS)
  get_property(own_options TARGET ${target} PROPERTY COMPILE_OPTIONS)
  get_directory_property(options COMPILE_OPTIONS)
  set(options "${own_flags};${options};${own_options}")
  _gridwave_match_alignment(${language} "${options}")
  get_property(detected TARGET gridwave PROPERTY _GRIDWAVE_DETECTED_TARGET)
  if(detected)
    _gridwave_rust_target(wanted ${language} "${options}")
    if(NOT wanted STREQUAL detected)
      _gridwave_stop("It chose ${detected} when it was included, but ${target} needs ${wanted}.")
    endif()
  endif()
endfunction()

function(_gridwave_stop reason)
  message(FATAL_ERROR "gridwave cannot tell which Rust target to build for. Set "
    "GRIDWAVE_RUST_TARGET to one of `rustc --print target-list`.\n${reason}")
endfunction()

# The flags in this text that might choose a chip. Others, such as -include, may not work yet.
function(_gridwave_machine_flags result text)
  # These are handed on to the assembler, the linker or LLVM.
  string(REGEX REPLACE "(-W[al],|-X(assembler|linker|clang)[ ;]|-mllvm[ ;=])[^ ;>]*" "" text "${text}")
  string(REGEX REPLACE "-?-target[ ;]" "--target=" text "${text}")
  string(REGEX MATCHALL "[ ;:,>]((-m|--target=)[^ ;,<>\"]*|@[^;>]+)" flags " ${text}")
  list(TRANSFORM flags REPLACE "^[ :,>]" "")
  list(REMOVE_ITEM flags "")
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# The flags that the compiler is certain to get in this directory with these compile options, and
# the machine flags that it may get. CMake decides those later, for each configuration and target.
function(_gridwave_compiler_flags certain doubtful language options)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1} \
    ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${config}}")
  if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES Clang)
    list(APPEND flags "--target=${CMAKE_${language}_COMPILER_TARGET}")
  endif()

  # $<$<COMPILE_LANGUAGE:C,CXX>:flags> is the one generator expression that is known to be true.
  string(REGEX REPLACE "[$]<[$]<COMPILE_LANGUAGE:([A-Z_]+,)*${language}(,[A-Z_]+)*>:([^<>]+)>" "\\3"
    options "${options}")
  string(GENEX_STRIP "${options}" plain)
  _gridwave_machine_flags(plain "${plain}")
  list(REMOVE_DUPLICATES plain) # as CMake does, keeping the first
  foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${config}" config)
    list(APPEND options "${CMAKE_${language}_FLAGS_${config}}")
  endforeach()
  _gridwave_machine_flags(others "${options}")
  list(REMOVE_ITEM others "" ${plain})
  set(${certain} ${flags} ${plain} PARENT_SCOPE)
  set(${doubtful} ${others} PARENT_SCOPE)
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
  # Without -w, -Werror makes Clang refuse a .c file as C++.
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

# Cargo's own target, unless a flag such as -m32 has turned the compiler away from it. On rarer
# hosts than these two, it is left to the linker to refuse the mixture.
function(_gridwave_host_target result macros)
  execute_process(COMMAND "${GRIDWAVE_CARGO}" -vV OUTPUT_VARIABLE version)
  if(NOT version MATCHES "host: (([^-]+)[^\n]+)")
    message(FATAL_ERROR "gridwave is built by cargo, but `${GRIDWAVE_CARGO} -vV` failed.")
  endif()
  set(host "${CMAKE_MATCH_1}")
  set(cpu "${CMAKE_MATCH_2}")
  if(NOT cpu MATCHES "^(x86_64|aarch64)$"
      OR ("__${cpu}__=1" IN_LIST macros AND "__LP64__=1" IN_LIST macros))
    set(${result} "${host}" PARENT_SCOPE)
  endif()
endfunction()

# The Rust target that suits these flags and the macros that they predefine, or nothing.
function(_gridwave_target_for result flags macros)
  _gridwave_names_chip(named "${flags}")
  set(target "")
  if(NOT CMAKE_CROSSCOMPILING AND macros MATCHES "__unix__=|__APPLE__=")
    _gridwave_host_target(target "${macros}")
  elseif(named AND "__ARMEL__=1" IN_LIST macros)
    _gridwave_arm_target(target "${macros}")
  elseif(named AND "__riscv_xlen=32" IN_LIST macros)
    _gridwave_riscv_target(target "${macros}")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

function(_gridwave_rust_target result language options)
  _gridwave_compiler_flags(flags doubtful ${language} "${options}")
  _gridwave_compiler_macros(macros errors ${language} "${flags}")
  if("__AVR__=1" IN_LIST macros)
    message(FATAL_ERROR "gridwave cannot be called from C on AVR, where Rust and avr-gcc pass "
      "structs differently. Its Rust interface works there.")
  elseif(GRIDWAVE_RUST_TARGET)
    set(${result} "${GRIDWAVE_RUST_TARGET}" PARENT_SCOPE)
    return()
  elseif(NOT macros)
    _gridwave_stop("The compiler would not list its macros. It said:\n${errors}")
  endif()

  # A property could hold any flag, unless it is part of a condition or of another flag.
  string(REGEX REPLACE "(BOOL:|EQUAL:|[ ;:]-[^ ;,>]*)[$]<TARGET_PROPERTY" "" rest " ${options}")
  if(rest MATCHES "[$]<TARGET_PROPERTY[^>]*>")
    _gridwave_stop("It cannot see the compile options in ${CMAKE_MATCH_0}.")
  endif()
  _gridwave_target_for(target "${flags}" "${macros}")
  foreach(flag IN LISTS doubtful)
    _gridwave_compiler_macros(macros errors ${language} "${flags};${flag}")
    _gridwave_target_for(other "${flags};${flag}" "${macros}")
    if(NOT other STREQUAL target)
      _gridwave_stop("It cannot tell whether ${flag} applies, because that depends on a generator \
expression or on the configuration.")
    endif()
  endforeach()
  if(NOT target)
    list(JOIN flags " " flags)
    _gridwave_stop("It knows no target for this compiler with the flags '${flags}'. Firmware must \
give its -mcpu or -march in CMAKE_${language}_FLAGS or add_compile_options() before including this file.")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Forbids Rust unaligned accesses if the compiler, with these options, might be forbidden them. Only
# Arm needs it, because Rust makes none on RV32. rustc warns that the feature is unstable.
function(_gridwave_match_alignment language options)
  _gridwave_compiler_flags(flags doubtful ${language} "${options}")
  foreach(flag "" ${doubtful})
    _gridwave_compiler_macros(macros errors ${language} "${flags};${flag}")
    if("__arm__=1" IN_LIST macros
        AND (GRIDWAVE_STRICT_ALIGN OR NOT "__ARM_FEATURE_UNALIGNED=1" IN_LIST macros))
      set_property(TARGET gridwave_cargo PROPERTY _GRIDWAVE_FLAGS -Ctarget-feature=+strict-align -Awarnings)
    endif()
  endforeach()
endfunction()

function(_gridwave_add_library)
  set(language C)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
  endif()
  get_directory_property(options COMPILE_OPTIONS)
  _gridwave_rust_target(target ${language} "${options}")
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
      "$<TARGET_PROPERTY:gridwave_cargo,_GRIDWAVE_FLAGS>"
    COMMAND "${CMAKE_COMMAND}" -E chdir "${out}/${target}"
      "${CMAKE_COMMAND}" "-DAR=${CMAKE_AR}" -P extract.cmake
    BYPRODUCTS "${object}"
    COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)
  _gridwave_match_alignment(${language} "${options}")

  add_library(gridwave STATIC "${object}")
  add_dependencies(gridwave gridwave_cargo)
  set_target_properties(gridwave PROPERTIES LINKER_LANGUAGE ${language})
  if(NOT GRIDWAVE_RUST_TARGET)
    set_target_properties(gridwave PROPERTIES _GRIDWAVE_DETECTED_TARGET "${target}")
  endif()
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
