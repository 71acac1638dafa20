sources += files('protocol.c')
