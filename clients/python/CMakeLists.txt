# The module baghchal_engine._native. pyproject.toml has the settings with which pip builds it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module
             OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)

baghchal_library(arrays baghchal::notation baghchal::oracle)
baghchal_messages(baghchal_arrays python)

# nanobind's own sources are compiled here too, and their warnings are not ours.
get_directory_property(our_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(CMAKE_UNITY_BUILD OFF)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp bindings/*.h)
nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(_native PRIVATE ${our_options})
target_link_libraries(_native PRIVATE baghchal::arrays baghchal::bci baghchal::suite)
baghchal_check_layers(_native ${CMAKE_CURRENT_SOURCE_DIR}/bindings "${sources}")
set_target_properties(_native PROPERTIES UNITY_BUILD ON)

nanobind_add_stub(native_stub MODULE _native OUTPUT _native.pyi
                  PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)
file(GLOB nanobind_licence ${NB_DIR}-*.dist-info/licenses/LICENSE)
baghchal_install_notice(nanobind ${nanobind_licence})
# nanobind has this library inside, and its header holds the licence.
baghchal_install_notice(robin_map ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h)
install(TARGETS _native LIBRARY DESTINATION baghchal_engine)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION baghchal_engine)
install(FILES ${PROJECT_SOURCE_DIR}/share/messages/input.tsv ${PROJECT_SOURCE_DIR}/share/messages/python.tsv
        DESTINATION baghchal_engine/messages)
