# A user's project. use-gridwave.cmake is the block from docs/c.md.
cmake_minimum_required(VERSION 3.16)
project(robot C)
add_compile_options(${DIRECTORY_OPTIONS})

add_executable(firmware robot.c)
target_link_options(firmware PRIVATE ${DIRECTORY_OPTIONS} LINKER:-Map=firmware.map)
include(use-gridwave.cmake)

# After gridwave on the link line, where cargo's whole archive would supply its needs.
add_library(steering STATIC steering.c)
target_link_libraries(firmware PRIVATE steering m)
