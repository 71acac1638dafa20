sources += files(
  'arena.c',
  'clock.c',
  'data.c',
  'dice.c',
  'error.c',
  'file.c',
  'file_lock.c',
  'memory.c',
  'options.c',
  'parallel.c',
  'path.c',
  'process.c',
  'template.c',
  'text.c',
  'utf8.c',
)
needs += [libm, physfs, dependency('threads')]
