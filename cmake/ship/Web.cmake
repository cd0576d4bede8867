# Links `program` for the page in tools/packer/web/page, which starts it and gives it its files.
set(imports ${CMAKE_CURRENT_LIST_DIR}/web_imports.js)
set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS ${imports})
target_link_options(${program} PRIVATE
    # -O2 would add minutes of Binaryen, whose work the browser's own compiler mostly repeats.
    -O1 -sASSERTIONS=0 -fexceptions -sWASM_BIGINT --js-library=${imports}
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createProgram -sINVOKE_RUN=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
    -sEXPORTED_FUNCTIONS=_main,_malloc
    -sEXPORTED_RUNTIME_METHODS=ENV,FS,allocateUTF8,stackRestore,stackSave)
