idf_component_register(INCLUDE_DIRS include)

# An archive that was built for this very chip comes first.
set(archive "${CMAKE_CURRENT_LIST_DIR}/lib/${IDF_TARGET}/libgridstone.a")
if(NOT EXISTS "${archive}")
  if(NOT CONFIG_IDF_TARGET_ARCH_RISCV OR CONFIG_SOC_CPU_HAS_FPU)
    message(FATAL_ERROR "gridstone has no archive for ${IDF_TARGET}. Build one, and save it as ${archive}.")
  endif()
  set(archive "${CMAKE_CURRENT_LIST_DIR}/lib/riscv/libgridstone.a")
endif()
target_link_libraries(${COMPONENT_LIB} INTERFACE "${archive}")
