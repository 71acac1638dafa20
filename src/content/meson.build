sources += files('duel_script.c', 'event_json.c', 'json.c')
needs += [jansson, libxml, zlib, zstd]

foreach folder : ['rules', 'saves', 'scenario', 'tiled', 'user', 'words']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
