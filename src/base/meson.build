sources += files(
  'archive_name.c',
  'archive_read.c',
  'archive_write.c',
  'arena.c',
  'clock.c',
  'data.c',
  'dice.c',
  'error.c',
  'file.c',
  'folder.c',
  'memory.c',
  'options.c',
  'parallel.c',
  'path.c',
  'template.c',
  'text.c',
  'utf8.c',
)
needs += [libm, libzip, physfs]

if system == 'windows'
  sources += files(
    'windows/disk.c',
    'windows/encoding.c',
    'windows/file_lock.c',
    'windows/process.c',
  )
  # For threads and clocks.
  needs += cc.find_library('winpthread')
elif system == 'emscripten'
  # A page has no threads without special headers from its server, so parallel.c can start none.
  sources += files('posix/disk.c', 'posix/encoding.c', 'posix/process.c', 'web/file_lock.c')
else
  sources += files('posix/disk.c', 'posix/encoding.c', 'posix/file_lock.c', 'posix/process.c')
  needs += dependency('threads')
endif
