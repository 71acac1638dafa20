bridge = meson.project_source_root() / 'src/platform/web/bridge.js'
link_depends = [bridge]

either = [
  '--js-library=' + bridge,
  '-sTOTAL_STACK=8MB',
  '-sINITIAL_MEMORY=64MB',
  '-sALLOW_MEMORY_GROWTH',
  # SDL's scripts use these without saying so.
  '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall,$Browser',
  '-sEXPORTED_FUNCTIONS=_main,_malloc,_free',
]

# The page needs only the game, which has the editor in it. Node runs the command line, so that the
# engine can be compared with other systems'.
link_args = {
  'tercet': either + [
    '-sENVIRONMENT=web',
    '-sEXPORT_ES6',
    '-sMODULARIZE',
    '-sINVOKE_RUN=0',
    '-sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS',
  ],
  'tercet-cli': either + [
    '-sENVIRONMENT=node',
    '-sNODERAWFS',
    '-sEXIT_RUNTIME',
    '-sWASM_ASYNC_COMPILATION=0',
    '--pre-js=' + meson.current_source_dir() / 'environment.js',
  ],
}
