foreach name : ['synth', 'cli', 'editor']
  if fs.exists(name / 'meson.build')
    subdir(name)
  endif
endforeach
