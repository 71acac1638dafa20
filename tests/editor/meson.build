sources = files(
  'campaign_screen_test.c',
  'edit_test.c',
  'files_test.c',
  'paste_test.c',
  'project_screen_test.c',
  'project_test.c',
  'rules_tab_test.c',
  'screen_test.c',
  'setup.c',
  'trigger_form_test.c',
  'undo_test.c',
  'workspace_test.c',
)
needs = ui_support
