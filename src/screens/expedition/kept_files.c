/* Opening the logbook and the run, and what the player is offered when one is damaged. */
#include "panels/page.h"
#include "screens/expedition/run_view.h"

void kept_files_open(RunView *view, KeptFile first) {
    view->fault_state = KEPT_SOUND;
    for (KeptFile file = first; file <= KEPT_RUN && view->fault_state == KEPT_SOUND; file++) {
        view->fault_file = file;
        view->fault_state = session_open(&view->session, file, &view->fault);
    }
    view->rank = min_int(view->session.logbook.open_rank, view->data.rank_count);
}

static Question question_of(const RunView *view) {
    Ui *ui = view->ui;
    bool is_run = view->fault_file == KEPT_RUN;
    const Arg *args = ARGS(TEXT_ARG("cause", tr_error(ui, &view->fault)));
    const char *title = is_run ? tr(ui, "The expedition's file is damaged")
                               : tr(ui, "The record of expeditions is damaged");
    if (view->fault_state == KEPT_NEWER) {
        return (Question){tr(ui, "This needs a newer Tercet"),
                          tr(ui, "The file is left as it is. {cause}", args),
                          .answers = {tr(ui, "Back")}};
    }
    if (view->fault_state == KEPT_PREVIOUS) {
        return (Question){
            title, tr(ui, "The one before it is sound. Go on from there? The fault: {cause}", args),
            .answers = {tr(ui, "Load the previous"), tr(ui, "Back")}};
    }
    return (Question){title,
                      is_run ? tr(ui,
                                  "No earlier one opens. Set it aside, and start afresh? Your "
                                  "feats and ranks are kept. The fault: {cause}",
                                  args)
                             : tr(ui,
                                  "No earlier one opens. Set it aside, and keep every feat and "
                                  "rank that can still be read? The fault: {cause}",
                                  args),
                      .answers = {tr(ui, "Set it aside"), tr(ui, "Back")}};
}

static void recover(RunView *view) {
    Error error;
    if (!session_recover(&view->session, view->fault_file, &error)) {
        app_show_error(view->app, tr(view->ui, "The file cannot be set aside"),
                       tr_error(view->ui, &error));
    } else if (view->fault_file == KEPT_LOGBOOK) {
        kept_files_open(view, KEPT_RUN);
    } else {
        view->fault_state = KEPT_SOUND;
    }
}

void kept_files_ask(RunView *view) {
    scene_draw(view->ui, "expedition");
    int answer = ui_ask(view->ui, "rescue", question_of(view));
    if (answer == 0 && view->fault_state != KEPT_NEWER) {
        recover(view);
    } else if (answer != NONE) {
        app_pop(view->app);
    }
}
