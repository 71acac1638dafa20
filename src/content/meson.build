sources += files('event_json.c', 'json.c', 'merged.c')
needs += [jansson, libxml, zlib, zstd]

subdir('expedition')
subdir('mods')
subdir('protocol')
subdir('rules')
subdir('saves')
subdir('scenario')
subdir('tiled')
subdir('user')
subdir('words')
