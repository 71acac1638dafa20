/* What the player takes away from a battle. It follows from what was opened and what has fired. */
#include "board/battle.h"

static void add_gold(Loot *loot, int gold, int times) {
    loot->gold = min_int(loot->gold + gold * times, LOOT_GOLD_MAX);
}

static void add_item(Loot *loot, Id item, int times) {
    for (; item != NONE && times > 0 && loot->item_count < LOOT_MAX; times--) {
        loot->items[loot->item_count++] = item;
    }
}

static void add_recruit(Loot *loot, Loadout recruit) {
    for (int i = 0; i < loot->recruit_count; i++) {
        if (loot->recruits[i].fighter == recruit.fighter) {
            return;
        }
    }
    if (loot->recruit_count < LOOT_MAX) {
        loot->recruits[loot->recruit_count++] = recruit;
    }
}

/* It joins only if it ended the battle on the player's team. A boss never does. */
static void add_squad(Loot *loot, const Scenario *scenario, const Battle *battle, int placement) {
    const Placement *squad = &scenario->placements[placement];
    int piece = battle_piece_placed(battle, placement);
    bool joins = piece != NONE && battle->pieces[piece].team == TEAM_PLAYER && squad->boss == NONE;
    for (int slot = 0; joins && slot < squad->member_count; slot++) {
        Loadout recruit = squad->members[slot];
        recruit.wound = 0;
        add_recruit(loot, recruit);
    }
}

static void add_gifts(Loot *loot, const Scenario *scenario, const Battle *battle, int index) {
    const Trigger *trigger = &scenario->triggers[index];
    int times = trigger->repeats ? battle->watches[index].firings : 1;
    for (int i = 0; i < trigger->action_count; i++) {
        const TriggerAction *action = &trigger->actions[i];
        if (action->kind == DO_GOLD) {
            add_gold(loot, action->amount, times);
        } else if (action->kind == DO_ITEM) {
            add_item(loot, (Id)action->subject, times);
        } else if (action->kind == DO_RECRUIT) {
            add_recruit(loot,
                        loadout_default(scenario->rules, (Id)action->subject, action->amount));
        } else if (action->kind == DO_ENLIST) {
            add_squad(loot, scenario, battle, action->placement);
        }
    }
}

Loot battle_loot(const Scenario *scenario, const Battle *battle) {
    Loot loot = {0};
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if ((fixture->kind == FIXTURE_CHEST || fixture->kind == FIXTURE_VILLAGE) &&
            battle->fixtures[i].open && battle->fixtures[i].opened_by == TEAM_PLAYER) {
            add_gold(&loot, fixture->gold, 1);
            add_item(&loot, fixture->item, 1);
        }
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        if (battle->fired & trigger_bit(i)) {
            add_gifts(&loot, scenario, battle, i);
        }
    }
    return loot;
}
