#include "screens/battle/puzzles.h"

#include "match/orders/aim.h"
#include "panels/hud.h"

static void guess(void *context, Word word) {
    Puzzles *puzzles = context;
    puzzles->action.guess.word = word;
    match_give(puzzles->match, &puzzles->action, 1);
}

static Word hint(void *context) {
    Puzzles *puzzles = context;
    return battle_lock_hint(match_scenario(puzzles->match), match_battle(puzzles->match),
                            puzzles->action.guess.fixture);
}

static void fired(void *context, const Volley *volley) {
    Puzzles *puzzles = context;
    puzzles->action.volley.shots = *volley;
    match_give(puzzles->match, &puzzles->action, 1);
}

static const char *reward_of(Ui *ui, const Rules *rules, const Fixture *fixture) {
    if (fixture->kind == FIXTURE_GATE) {
        return tr(ui, "The way is clear.");
    }
    const char *item = fixture->item == NONE ? "" : tr(ui, rules->items[fixture->item].label.name);
    const Arg *args = ARGS(INT_ARG("gold", fixture->gold), TEXT_ARG("item", item));
    if (fixture->item == NONE) {
        return fixture->gold > 0 ? tr(ui, "Inside: {gold} gold.", args) : tr(ui, "It is empty.");
    }
    return fixture->gold > 0 ? tr(ui, "Inside: {item} and {gold} gold.", args)
                             : tr(ui, "Inside: {item}.", args);
}

static void open_lock(Puzzles *puzzles, App *app) {
    int index = puzzles->action.guess.fixture;
    const Fixture *fixture = &match_scenario(puzzles->match)->fixtures[index];
    const Battle *battle = match_battle(puzzles->match);
    bool spent = battle->pieces[puzzles->action.piece].flags & PIECE_ACTED;
    LockVisit visit = {
        .lock = battle->fixtures[index].lock,
        .guesses_left = spent ? battle->picking.guesses_left : GUESSES_PER_ACTION,
        .gate = fixture->kind == FIXTURE_GATE,
        .reward = reward_of(app->ui, match_scenario(puzzles->match)->rules, fixture),
        .clue = fixture->description,
        .notes = &puzzles->notes[index],
        .guess = guess,
        .hint = hint,
        .context = puzzles,
    };
    app_go(app, (ScreenRoute){SCREEN_LOCK, .lock = &visit});
}

static void open_ballista(Puzzles *puzzles, App *app) {
    const Scenario *scenario = match_scenario(puzzles->match);
    const Battle *battle = match_battle(puzzles->match);
    Tile at = battle->pieces[puzzles->action.piece].at;
    const Piece *foe = &battle->pieces[puzzles->action.volley.target];
    const Member *target = squad_lead(&foe->squad);
    BallistaVisit visit = {
        .setup = scenario->fixtures[scenario_fixture_at(scenario, at)].ballista,
        .seed = battle_volley_seed(battle, puzzles->action.piece),
        .target = hud_member_name(app->ui, scenario->rules, target),
        .figure = figure_of_member(scenario->rules, target, foe->team),
        .damage = bolt_damage(scenario, battle, at, puzzles->action.volley.target),
        .fired = fired,
        .context = puzzles,
    };
    app_go(app, (ScreenRoute){SCREEN_BALLISTA, .ballista = &visit});
}

void puzzles_open(Puzzles *puzzles, App *app) {
    puzzles->is_due = false;
    if (battle_refusal(match_scenario(puzzles->match), match_battle(puzzles->match),
                       &puzzles->action)) {
        return;
    }
    if (puzzles->action.kind == COMMAND_GUESS) {
        open_lock(puzzles, app);
    } else {
        open_ballista(puzzles, app);
    }
}

void puzzles_resume(Puzzles *puzzles) {
    const Battle *battle = match_battle(puzzles->match);
    Picking picking = battle->picking;
    if (picking.guesses_left > 0 && picking.piece != NONE &&
        match_awaits(puzzles->match, SEAT_PERSON)) {
        puzzles->action =
            (Command){.kind = COMMAND_GUESS,
                      .piece = picking.piece,
                      .guess = {picking.fixture, battle->fixtures[picking.fixture].lock.secret}};
        puzzles->is_due = true;
    }
}
