sources += files('word_file.c')
