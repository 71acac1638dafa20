needs += [jansson, libxml, zlib, zstd]
foreach name : ['json.c', 'event_json.c', 'rules_read.c', 'rules_effects.c', 'rules_fighters.c', 'rules_layers.c', 'duel_script.c']
  if fs.exists(name)
    sources += files(name)
  endif
endforeach

foreach folder : ['saves', 'scenario', 'tiled', 'user', 'words']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
