sources += files('duel_script.c', 'event_json.c', 'json.c')
needs += [jansson, libxml, zlib, zstd]

subdir('rules')
subdir('saves')
subdir('scenario')
subdir('tiled')
subdir('user')
subdir('words')
