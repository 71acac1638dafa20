#include "panels/mod_offer.h"

#include "app/app_mods.h"
#include "content/scenario/map_mods.h"

typedef struct ModOffer {
    Needs off;    /* installed, and can be turned on */
    Needs absent; /* not installed, or faulty */
    Path path;
    FileOpener *open;
} ModOffer;

static ModOffer make_offer(const App *app, const Needs *needs, const char *path, FileOpener *open) {
    ModOffer offer = {.path = path_from(path), .open = open};
    Needs unmet = needs_unmet(needs);
    for (int i = 0; i < unmet.count; i++) {
        const NeededMod *needed = &unmet.mods[i];
        int index = mod_list_find(app->mods, needed->name);
        if (index != NONE && !app->mods->mods.items[index].is_on) {
            const Manifest *installed = &app->mods->mods.items[index].mod.manifest;
            needs_add(&offer.off, installed->name, installed->version);
        } else {
            needs_add(&offer.absent, needed->name, needed->version);
        }
    }
    return offer;
}

static void push_copy(App *app, const ScreenType *type, const ModOffer *offer) {
    ModOffer *state = memory_alloc(1, sizeof *state);
    *state = *offer;
    app_push(app, type, state);
}

/* A screen of one frame, which runs once those that used the old rules have closed. */
static void turn_on(App *app, void *state) {
    const ModOffer *offer = state;
    for (int i = 0; i < offer->off.count; i++) {
        app->mods->mods.items[mod_list_find(app->mods, offer->off.mods[i].name)].is_on = true;
    }
    app_mods_changed(app);
    app_report_faulty_mods(app);
    ui_backdrop(app->ui);
    ui_animate(app->ui);
    app_pop(app);
    offer->open(app, offer->path.text);
}

/* tercet-edit has no title screen. */
static void close_screens(App *app) {
    if (app_screen_state(app, "title")) {
        app_pop_to(app, "title");
    } else {
        app_quit(app);
    }
}

static const char *explanation(Ui *ui, const ModOffer *offer) {
    const char *off = tr(ui, "Installed, but off: {names}",
                         ARGS(TEXT_ARG("names", needs_describe(&offer->off).text)));
    const char *absent = tr(ui,
                            "Not installed, or faulty: {names}\nTo install a mod, drop its zip on "
                            "the title screen.",
                            ARGS(TEXT_ARG("names", needs_describe(&offer->absent).text)));
    return offer->absent.count == 0 ? off
           : offer->off.count == 0  ? absent
                                    : ui_format(ui, "%s\n%s", off, absent);
}

static void ask(App *app, void *state) {
    static const ScreenType turning_on = {.name = "turning_on", .frame = turn_on, .destroy = free};
    const ModOffer *offer = state;
    Ui *ui = app->ui;
    const char *answers[] = {tr(ui, "Turn on"), tr(ui, "Open without"), tr(ui, "Cancel"), NULL};
    int skipped = offer->off.count == 0;
    Question question = {tr(ui, "This needs mods"), explanation(ui, offer),
                         .answers = {answers[skipped], answers[skipped + 1], answers[skipped + 2]}};
    int answer = ui_ask(ui, "needs", question);
    if (answer == NONE) {
        return;
    }
    app_pop(app);
    if (answer + skipped == 0) {
        close_screens(app);
        push_copy(app, &turning_on, offer);
    } else if (answer + skipped == 1) {
        offer->open(app, offer->path.text);
    }
}

static const ScreenType asking = {
    .name = "needs", .frame = ask, .destroy = free, .overlay = true, .is_menu = true};

bool mod_offer(App *app, const Needs *needs, const char *path, FileOpener *open) {
    ModOffer offer = make_offer(app, needs, path, open);
    bool lacks_some = offer.off.count + offer.absent.count > 0;
    if (lacks_some) {
        push_copy(app, &asking, &offer);
    }
    return lacks_some;
}

bool mod_offer_for_map(App *app, const char *path, FileOpener *open) {
    Needs needs = map_needs_of_file(path);
    return make_offer(app, &needs, path, open).off.count > 0 && mod_offer(app, &needs, path, open);
}
