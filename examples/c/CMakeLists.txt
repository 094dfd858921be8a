cmake_minimum_required(VERSION 3.16)
project(gridwave_example C)

include(../../include/gridwave.cmake)

add_executable(example main.c)
gridwave_link(example)
