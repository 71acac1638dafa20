#include "content/rules/duel_script.h"

#include <string.h>

#include "content/rules/entries.h"

enum { SCRIPT_ROUNDS_MAX = 100000 };

static Member read_member(JsonNode node, const Rules *rules) {
    json_only_keys(node,
                   JSON_KEYS("name", "level", "elements", "stats", "moves", "ability", "item"));
    Member member = {.fighter = NONE, .moves = {NONE, NONE, NONE, NONE}};
    member.level = (uint8_t)json_int(json_key(node, "level"), 1, LEVEL_MAX);
    Fighter body = {0};
    read_elements_and_stats(node, rules, &body);
    memcpy(member.elements, body.elements, sizeof member.elements);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        member.stats[stat] = (int16_t)body.base_stats[stat];
    }
    member.hp = member.stats[STAT_HP];
    JsonNode moves = json_key(node, "moves");
    for (int slot = 0, count = json_count(moves, 1, MOVE_SLOTS); slot < count; slot++) {
        member.moves[slot] = json_id(json_item(moves, slot), rules, SECTION_MOVES);
    }
    member.ability = json_id_or_none(json_key(node, "ability"), rules, SECTION_ABILITIES);
    member.item = json_id_or_none(json_key(node, "item"), rules, SECTION_ITEMS);
    member_gather_traits(rules, &member);
    return member;
}

static Squad read_squad(JsonNode list, const Rules *rules) {
    Member members[SQUAD_SIZE] = {0};
    int count = json_count(list, 1, SQUAD_SIZE);
    for (int slot = 0; slot < count; slot++) {
        members[slot] = read_member(json_item(list, slot), rules);
    }
    return squad_make(members, max_int(1, count));
}

static void read_luck(JsonNode node, int luck[ROLL_PURPOSE_COUNT]) {
    if (json_has(node)) {
        json_only_keys(node, JSON_KEYS("roll", "confusion", "miss", "crit", "effect", "paralysed",
                                       "self_hit", "guard_fails"));
    }
    luck[ROLL_DAMAGE] =
        json_int_or(json_key(node, "roll"), DAMAGE_ROLL_LEAST, 100, 100) - DAMAGE_ROLL_LEAST;
    luck[ROLL_CONFUSION] =
        json_int_or(json_key(node, "confusion"), CONFUSION_LEAST, CONFUSION_MOST, CONFUSION_LEAST) -
        CONFUSION_LEAST;
    luck[ROLL_HIT] = !json_bool_or(json_key(node, "miss"), false);
    luck[ROLL_CRITICAL] = json_bool_or(json_key(node, "crit"), false);
    luck[ROLL_EFFECT] = json_bool_or(json_key(node, "effect"), false);
    luck[ROLL_PARALYSIS] = json_bool_or(json_key(node, "paralysed"), false);
    luck[ROLL_SELF_HIT] = json_bool_or(json_key(node, "self_hit"), false);
    luck[ROLL_GUARD] = !json_bool_or(json_key(node, "guard_fails"), false);
}

static ScriptOrder read_order(JsonNode node, const Rules *rules) {
    json_only_keys(node, JSON_KEYS("move", "switch", "next", "luck"));
    ScriptOrder order = {.move = json_id_or_none(json_key(node, "move"), rules, SECTION_MOVES),
                         .slot = json_int_or(json_key(node, "switch"), 0, SQUAD_SIZE - 1, NONE)};
    if ((order.move == NONE) == (order.slot == NONE)) {
        json_fail(node, "needs either \"move\" or \"switch\"");
    }
    JsonNode next = json_key(node, "next");
    order.next_count = json_count(next, 0, SQUAD_SIZE);
    for (int i = 0; i < order.next_count; i++) {
        order.next[i] = json_int(json_item(next, i), 0, SQUAD_SIZE - 1);
    }
    read_luck(json_key(node, "luck"), order.luck);
    return order;
}

static DuelScript read_script(JsonNode root, const Rules *rules, int line) {
    json_only_keys(root, JSON_KEYS("id", "squads", "rounds"));
    JsonNode id = json_key(root, "id");
    DuelScript script = {.id = id.value ? json_deep_copy(id.value) : json_integer(line),
                         .line = line};
    JsonNode squads = json_key(root, "squads");
    json_count(squads, 2, 2);
    for (int side = 0; side < 2; side++) {
        script.squads[side] = read_squad(json_item(squads, side), rules);
    }
    JsonNode rounds = json_key(root, "rounds");
    script.round_count = json_count(rounds, 0, SCRIPT_ROUNDS_MAX);
    script.rounds = memory_alloc(script.round_count, sizeof *script.rounds);
    for (int i = 0; i < script.round_count; i++) {
        JsonNode round = json_item(rounds, i);
        for (int side = 0, count = json_count(round, 2, 2); side < count; side++) {
            script.rounds[i].orders[side] = read_order(json_item(round, side), rules);
        }
    }
    return script;
}

static bool read_line(DuelScripts *out, const char *text, int line, const Rules *rules,
                      Error *error) {
    json_error_t fault;
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (!value) {
        const char *cause = json_explain(text, strlen(text), &fault);
        return error_set(error, "column {column}: not valid JSON: {cause}",
                         INT_ARG("column", fault.column), TERM_ARG("cause", cause));
    }
    JsonNode root = json_root(value, error);
    ARRAY_PUSH(out, read_script(root, rules, line));
    json_decref(value);
    return json_ok(root);
}

bool duel_scripts_read(DuelScripts *out, const char *path, const Rules *rules, Error *error) {
    *out = (DuelScripts){0};
    Buffer text;
    bool done = file_read_text(path, FILE_MIB_MAX, &text, error);
    char *rest = text.data;
    for (int line = 1; done && *rest; line++) {
        char *start = rest;
        rest += strcspn(rest, "\r\n");
        size_t ending = strncmp(rest, "\r\n", 2) == 0 ? 2 : *rest != '\0';
        *rest = '\0';
        rest += ending;
        done = !text_trim(start)[0] || read_line(out, start, line, rules, error) ||
               error_prefix(error, "{path}: line {line}", TEXT_ARG("path", path),
                            INT_ARG("line", line));
    }
    buffer_free(&text);
    if (!done) {
        duel_scripts_free(out);
    }
    return done;
}

void duel_scripts_free(DuelScripts *scripts) {
    for (int i = 0; i < scripts->count; i++) {
        json_decref(scripts->items[i].id);
        free(scripts->items[i].rounds);
    }
    free(scripts->items);
    *scripts = (DuelScripts){0};
}

typedef struct ScriptedDice {
    Dice dice;
    const ScriptRound *round;
    const Duel *duel;
    Dice *instead; /* of the script's luck; may be null */
} ScriptedDice;

static int next_in(const ScriptOrder *order, const Squad *squad) {
    unsigned reserves = squad_reserves(squad);
    for (int i = 0; i < order->next_count; i++) {
        if (reserves >> order->next[i] & 1) {
            return order->next[i];
        }
    }
    return slots_first(reserves);
}

static int roll_scripted(Dice *dice, const Roll *roll) {
    const ScriptedDice *scripted = (const ScriptedDice *)dice;
    if (roll->purpose == ROLL_DRAG) {
        const Squad *dragged = &scripted->duel->squads[!roll->side];
        return next_in(&scripted->round->orders[!roll->side], dragged) !=
               slots_first(squad_reserves(dragged));
    }
    if (scripted->instead) {
        return scripted->instead->roll(scripted->instead, roll);
    }
    int luck = scripted->round->orders[roll->side].luck[roll->purpose];
    return roll->below == 0 ? luck : luck ? 0 : roll->faces - 1;
}

static void answer_requests(const ScriptRound *round, const Rules *rules, Duel *duel, Dice *dice) {
    for (int side; (side = duel_asked(duel)) != NONE;) {
        duel_answer(duel, rules, next_in(&round->orders[side], &duel->squads[side]), dice, NULL);
    }
}

void duel_script_start(const DuelScript *script, const Rules *rules, Duel *duel) {
    static const ScriptRound no_luck;
    ScriptedDice dice = {{roll_scripted}, &no_luck, duel, NULL};
    duel_start(duel, rules, script->squads, 0, &dice.dice, NULL);
    answer_requests(&no_luck, rules, duel, &dice.dice);
}

static bool find_choice(const ScriptOrder *order, const Rules *rules, const Duel *duel, int side,
                        Choice *out, Error *error) {
    if (order->move == NONE) {
        *out = (Choice){CHOICE_SWITCH, (uint8_t)order->slot};
        return duel_allows(duel, side, *out) ||
               error_set(error, "slot {slot} is not a standing reserve",
                         INT_ARG("slot", order->slot));
    }
    const char *fault = "does not know";
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        *out = (Choice){CHOICE_MOVE, (uint8_t)slot};
        if (squad_lead(&duel->squads[side])->moves[slot] == order->move) {
            if (duel_allows(duel, side, *out)) {
                return true;
            }
            fault = "is locked into another move than";
        }
    }
    return error_set(error, "the lead {fault} \"{move}\"", TEXT_ARG("fault", fault),
                     TEXT_ARG("move", rules_id(rules, SECTION_MOVES, order->move)));
}

bool duel_script_play(const DuelScript *script, int round, const Rules *rules, Duel *duel,
                      Dice *dice, Error *error) {
    const ScriptRound *orders = &script->rounds[round];
    Choice choices[2];
    for (int side = 0; side < 2; side++) {
        if (!find_choice(&orders->orders[side], rules, duel, side, &choices[side], error)) {
            return error_prefix(error, "line {line}: rounds[{round}][{side}]",
                                INT_ARG("line", script->line), INT_ARG("round", round),
                                INT_ARG("side", side));
        }
    }
    ScriptedDice scripted = {{roll_scripted}, orders, duel, dice};
    duel_play_round(duel, rules, choices, &scripted.dice, NULL);
    answer_requests(orders, rules, duel, &scripted.dice);
    return true;
}
