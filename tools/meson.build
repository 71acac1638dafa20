foreach tool_name : ['synth', 'cli', 'editor']
  if fs.exists(tool_name / 'meson.build')
    subdir(tool_name)
  endif
endforeach
