/* Hands a lock or a ballista to its own screen, and gives the commands that come back. */
#include "panels/hud.h"
#include "screens/battle/game.h"
#include "screens/puzzle/ballista_screen.h"

static void guess(void *context, Word word) {
    Game *game = context;
    game->puzzle.guess.word = word;
    match_give(&game->match, &game->puzzle, 1);
}

static Word hint(void *context) {
    Game *game = context;
    return battle_lock_hint(game->field.scenario, match_battle(&game->match),
                            game->puzzle.guess.fixture);
}

static void fired(void *context, const Volley *volley) {
    Game *game = context;
    game->puzzle.volley.shots = *volley;
    match_give(&game->match, &game->puzzle, 1);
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

static void open_lock(Game *game) {
    int index = game->puzzle.guess.fixture;
    const Fixture *fixture = &game->field.scenario->fixtures[index];
    const Battle *battle = match_battle(&game->match);
    bool spent = battle->pieces[game->puzzle.piece].flags & PIECE_ACTED;
    LockVisit visit = {
        .lock = battle->fixtures[index].lock,
        .guesses_left = spent ? battle->picking.guesses_left : GUESSES_PER_ACTION,
        .gate = fixture->kind == FIXTURE_GATE,
        .reward = reward_of(game->field.ui, battlefield_rules(&game->field), fixture),
        .notes = &game->notes[index],
        .guess = guess,
        .hint = hint,
        .context = game,
    };
    lock_screen_open(game->app, &visit);
}

static void open_ballista(Game *game) {
    const Scenario *scenario = game->field.scenario;
    const Battle *battle = match_battle(&game->match);
    Tile at = battle->pieces[game->puzzle.piece].at;
    const Member *target = squad_lead(&battle->pieces[game->puzzle.volley.target].squad);
    BallistaVisit visit = {
        .setup = scenario->fixtures[scenario_fixture_at(scenario, at)].ballista,
        .seed = battle_volley_seed(battle, game->puzzle.piece),
        .target = hud_member_name(game->field.ui, scenario->rules, target),
        .figure = figure_of_member(scenario->rules, target,
                                   battle->pieces[game->puzzle.volley.target].team),
        .damage = bolt_damage(scenario, battle, at, game->puzzle.volley.target),
        .fired = fired,
        .context = game,
    };
    ballista_screen_open(game->app, &visit);
}

void game_open_puzzle(Game *game) {
    if (battle_refusal(game->field.scenario, match_battle(&game->match), &game->puzzle)) {
        return;
    }
    if (game->puzzle.kind == COMMAND_GUESS) {
        open_lock(game);
    } else {
        open_ballista(game);
    }
}

void game_resume_picking(Game *game) {
    const Battle *battle = match_battle(&game->match);
    Picking picking = battle->picking;
    if (picking.guesses_left > 0 && picking.piece != NONE && match_awaits_person(&game->match)) {
        game->puzzle =
            (Command){.kind = COMMAND_GUESS,
                      .piece = picking.piece,
                      .guess = {picking.fixture, battle->fixtures[picking.fixture].lock.secret}};
        game->puzzle_due = true;
    }
}
