# A user's project. The included files are the blocks from docs/c.md, and KEYWORD is
# PRIVATE or nothing, which are CMake's two styles of linking.
cmake_minimum_required(VERSION 3.16)
project(robot C)
add_compile_options("${DIRECTORY_OPTIONS}")
add_link_options(${LINK_OPTIONS})

add_executable(firmware robot.c)
target_compile_options(firmware PRIVATE "${OWN_OPTIONS}")
target_link_options(firmware PRIVATE LINKER:-Map=firmware.map)
include(use-gridwave.cmake)

# After gridwave on the link line, where cargo's whole archive would supply its needs.
add_library(steering STATIC steering.c)
target_link_libraries(firmware ${KEYWORD} steering m)

add_executable(linked_by_hand robot.c)
target_link_libraries(linked_by_hand ${KEYWORD} gridwave steering m)

# Firmware with no C library, which reaches gridwave through a library of its own.
add_library(brain STATIC nostdlib.c)
gridwave_link(brain)
file(WRITE ${CMAKE_BINARY_DIR}/empty.c "")
add_executable(bare EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/empty.c)
target_link_libraries(bare brain)
# Keeping every function shows the needs of them all.
target_link_options(bare PRIVATE -nostdlib LINKER:--gc-keep-exported)
if(NOSTDLIB)
  include(nostdlib.cmake)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_library(planner SHARED EXCLUDE_FROM_ALL robot.c steering.c)
  add_library(planner_with_putchar SHARED EXCLUDE_FROM_ALL robot.c steering.c nostdlib.c)
  foreach(library planner planner_with_putchar)
    target_link_libraries(${library} gridwave m)
    target_link_options(${library} PRIVATE LINKER:--no-undefined)
  endforeach()
  if(HIDE)
    include(hide.cmake)
  endif()
endif()
