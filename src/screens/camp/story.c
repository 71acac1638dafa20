#include "screens/camp/story.h"

#include <string.h>

#include "base/utf8.h"
#include "panels/story_stage.h"
#include "platform/audio/audio.h"
#include "screens/camp/scenery.h"

enum { BYTES_PER_SECOND = 70 };

/* Returns whether all of it is showing. */
static bool type_page(Ui *ui, Rect rect, const char *text, TextStyle style,
                      const StoryScene *scene) {
    size_t length = strlen(text);
    double typed = scene->page_shown
                       ? 1
                       : ui_progress(ui, scene->page_began, (double)length / BYTES_PER_SECOND);
    ui_prose_partly(ui, rect, text, style,
                    utf8_whole_length(text, (size_t)(typed * (double)length)));
    return typed >= 1;
}

static void turn_to(App *app, StoryScene *scene, int line, int page) {
    audio_play(app->audio, SOUND_PAGE);
    *scene = (StoryScene){.line = line, .page = page, .page_began = ui_time(app->ui)};
}

static bool skip_button(Ui *ui) {
    Rect room = rect_inset(ui_screen(ui), SCENE_MARGIN, SCENE_MARGIN);
    Rect row = cut_top(&room, SCENE_TOOL, 0);
    Button skip = {
        .label = tr(ui, "Skip"), .icon = "skip", .shortcut = SHORTCUT_SKIP, .back = true};
    return ui_button(ui, "story.skip", cut_right(&row, 130, 0), skip);
}

bool story_frame(App *app, const Playthrough *playthrough, Story story, StoryScene *scene) {
    Ui *ui = app->ui;
    const StoryLine *line = &story.lines[scene->line];
    Rect screen = ui_screen(ui);
    StoryStage stage = {screen,
                        100,
                        &playthrough->campaign,
                        story,
                        scene->line,
                        scene->page_began,
                        &playthrough->progress.party};
    Rect room = story_stage_draw(app, &stage);
    Rect corner = cut_right(&room, 56, UI_GAP);
    TextStyle style = story_stage_style(&stage);
    ProsePage page = ui_prose_page(ui, room, tr(ui, line->text), style, scene->page);
    bool whole = type_page(ui, room, page.text, style, scene);
    ui_label(ui, cut_bottom(&corner, 18, 0), ui_format(ui, "%d / %d", scene->line + 1, story.count),
             style_centred(STYLE_CAPTION));
    ui_icon_faded(ui, cut_bottom(&corner, 26, 0), "arrow-right", whole ? 0 : 170);

    ui_default_focus(ui, "story.next");
    bool next = ui_touch(ui, "story.next", screen, TOUCH_SILENT | TOUCH_NO_RING).clicked;
    bool skipped = skip_button(ui);
    if (next && !whole) {
        scene->page_shown = true;
    } else if (next && !page.is_last) {
        turn_to(app, scene, scene->line, scene->page + 1);
    } else if (next && scene->line + 1 < story.count) {
        turn_to(app, scene, scene->line + 1, 0);
    } else if (scene->page > 0 && ui_key(ui, KEY_BACKSPACE)) {
        turn_to(app, scene, scene->line, scene->page - 1);
    } else if (scene->line > 0 && ui_key(ui, KEY_BACKSPACE)) {
        turn_to(app, scene, scene->line - 1, 0);
    } else {
        return skipped || next;
    }
    return false;
}
