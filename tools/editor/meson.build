editor_include = include_directories('..')

editor = declare_dependency(
  link_with: static_library(
    'editor',
    'model/balance.c',
    'model/brush.c',
    'model/clip.c',
    'model/desk.c',
    'model/draft.c',
    'model/layers.c',
    'model/objects.c',
    'model/own_tileset.c',
    'model/stamp.c',
    'screen/balance_tab.c',
    'screen/bars.c',
    'screen/board_draw.c',
    'screen/board_input.c',
    'screen/browser.c',
    'screen/depict.c',
    'screen/dialogs.c',
    'screen/dialogue_form.c',
    'screen/editor_screen.c',
    'screen/form.c',
    'screen/inspector.c',
    'screen/layers_tab.c',
    'screen/number_field.c',
    'screen/palette.c',
    'screen/problem_list.c',
    'screen/selection.c',
    'screen/squad_form.c',
    'screen/tableau.c',
    c_args: strict,
    include_directories: editor_include,
    dependencies: layer['screens'],
  ),
  include_directories: editor_include,
  dependencies: layer['screens'],
)

program_parts += {
  'tercet-edit': declare_dependency(sources: files('main.c'), dependencies: editor),
}
