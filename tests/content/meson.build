sources = files('json_test.c', 'mod_test.c', 'po_file_test.c', 'rules_test.c', 'schema_test.c', 'script_test.c')
needs = [layer['content'], shell_support]
