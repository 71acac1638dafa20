#include "campaign/progress.h"

#include <assert.h>

#include "campaign/experience.h"
#include "campaign/muster.h"
#include "campaign/roads.h"

enum { LEVELS_OVER_ON_RETURN = 2 };

const char *const step_ids[] = {STEPS(KIND_ID)};

Progress progress_begin(const Campaign *campaign, Difficulty difficulty) {
    return (Progress){.difficulty = difficulty,
                      .step = STEP_JOURNEY,
                      .station = NONE,
                      .party.gold = campaign->gold};
}

int progress_star_total(const Progress *progress) {
    int total = 0;
    for (int i = 0; i < CHAPTERS_MAX * STARS_MAX; i++) {
        total += progress->stars[i / STARS_MAX] >> i % STARS_MAX & 1;
    }
    return total;
}

static bool test_holds(const Progress *progress, const CampaignTest *test) {
    switch (test->kind) {
    case TEST_FLAG: {
        int value = flags_get(&progress->flags, test->flag);
        return test->least ? value >= test->least : value != 0;
    }
    case TEST_PLAYED:
        return progress_has_done(progress, test->subject);
    case TEST_STARS:
        return progress_star_total(progress) >= test->least;
    case TEST_JOINED:
        return party_find(&progress->party, (Id)test->subject) != NONE;
    }
    return false;
}

bool progress_meets(const Progress *progress, Proviso proviso) {
    for (int i = 0; i < proviso.count; i++) {
        if (test_holds(progress, &proviso.tests[i]) == proviso.tests[i].negated) {
            return false;
        }
    }
    return true;
}

/* A road leads on only from where the party stands, but a side mission stays open. */
ChapterSet progress_open(const Progress *progress, const Campaign *campaign) {
    ChapterSet open = progress->station == NONE ? chapter_bit(0) : 0;
    for (int from = 0; from < campaign->chapter_count; from++) {
        const Chapter *chapter = &campaign->chapters[from];
        for (int i = 0; progress_has_done(progress, from) && i < chapter->arrow_count; i++) {
            const Arrow *arrow = &chapter->arrows[i];
            if ((from == progress->station || campaign->chapters[arrow->to].is_side) &&
                progress_meets(progress, arrow->proviso)) {
                open |= chapter_bit(arrow->to);
            }
        }
    }
    return open & ~progress->done;
}

/* The first open chapter on the road, or the first open side mission; NONE if there is none. */
static int first_open(const Progress *progress, const Campaign *campaign, bool side) {
    ChapterSet open = progress_open(progress, campaign);
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (open & chapter_bit(i) && campaign->chapters[i].is_side == side) {
            return i;
        }
    }
    return NONE;
}

static void mark_done(Progress *progress, const Campaign *campaign, int index) {
    const Chapter *chapter = &campaign->chapters[index];
    for (int i = 0; !progress_has_done(progress, index) && i < chapter->set_count; i++) {
        flags_set(&progress->flags, chapter->sets[i], 1);
    }
    progress->done |= chapter_bit(index);
}

/* Counts the chapters on the way to that one as done. */
static Trail pass_trail(Progress *progress, const Campaign *campaign, int to) {
    Trail trail = roads_trail(campaign, to, progress->done);
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (trail.before & chapter_bit(i)) {
            mark_done(progress, campaign, i);
        }
    }
    return trail;
}

static void follow_trail(Progress *progress, const Campaign *campaign) {
    Trail trail = pass_trail(progress, campaign, progress->chapter);
    if (progress->station == NONE ||
        roads_find_arrow(campaign, progress->station, progress->chapter) == NONE) {
        progress->station = trail.last;
    }
}

/* The chapters whose recruits have joined, and whose goods are for sale. */
static ChapterSet visited(const Progress *progress) {
    return progress->done | (progress->step >= STEP_CAMP ? chapter_bit(progress->chapter) : 0);
}

static void gather_party(Progress *progress, const Campaign *campaign, const Rules *rules) {
    Party *party = &progress->party;
    bool has_arrived = progress->step >= STEP_CAMP || progress->station == NONE;
    const Chapter *here = &campaign->chapters[has_arrived ? progress->chapter : progress->station];
    for (int i = 0; i < campaign->chapter_count; i++) {
        IdList recruits = campaign->chapters[i].recruits;
        for (int j = 0; visited(progress) & chapter_bit(i) && j < recruits.count; j++) {
            party_recruit(party, rules, recruits.ids[j], here->level);
        }
    }
    if (progress->step == STEP_CAMP && chapter_has_battle(here) &&
        here->squad_count != SQUADS_OF_MAP) {
        party_set_squad_count(party, min_int(here->squad_count, party->hero_count));
    }
}

bool progress_is_detour(const Progress *progress, const Campaign *campaign) {
    return progress_has_done(progress, progress->chapter) ||
           campaign->chapters[progress->chapter].is_side;
}

void progress_turn_back(Progress *progress, const Campaign *campaign) {
    if (progress->has_guests && !progress_has_done(progress, progress->chapter)) {
        progress->party = progress->before_guests;
    }
    progress->has_guests = false;
    int next = first_open(progress, campaign, false);
    next = next == NONE ? first_open(progress, campaign, true) : next;
    progress->chapter = next == NONE ? progress->chapter : next;
    progress->step = STEP_JOURNEY;
}

static void finish_chapter(Progress *progress, const Campaign *campaign) {
    bool is_detour = progress_is_detour(progress, campaign);
    mark_done(progress, campaign, progress->chapter);
    progress->has_guests = false;
    progress->station = is_detour ? progress->station : progress->chapter;
    if (is_detour || first_open(progress, campaign, false) != NONE) {
        progress_turn_back(progress, campaign);
    } else {
        progress->step = STEP_ENDING;
    }
}

/* The level that the party should have by now, for the next battle on the road. */
static int level_due(const Progress *progress, const Campaign *campaign) {
    if (progress_is_detour(progress, campaign)) {
        return progress->station == NONE ? 1 : roads_level_after(campaign, progress->station);
    }
    return progress->step >= STEP_EPILOGUE ? roads_level_after(campaign, progress->chapter)
                                           : campaign->chapters[progress->chapter].level;
}

void progress_reconcile(Progress *progress, const Campaign *campaign, const Rules *rules) {
    bool is_detour = progress_is_detour(progress, campaign);
    ChapterSet played = progress->done;
    if (!is_detour || progress->station == NONE) {
        follow_trail(progress, campaign);
    } else {
        pass_trail(progress, campaign, progress->station);
    }
    if (progress->done != played) {
        experience_raise(&progress->party, rules, level_due(progress, campaign));
    }
    if (progress->step >= STEP_ENDING) {
        mark_done(progress, campaign, progress->chapter);
        progress->station = is_detour ? progress->station : progress->chapter;
        if (first_open(progress, campaign, false) != NONE) {
            progress_turn_back(progress, campaign);
        }
    }
    gather_party(progress, campaign, rules);
}

Progress progress_begin_at(const Campaign *campaign, const Rules *rules, Difficulty difficulty,
                           int chapter) {
    Progress progress = progress_begin(campaign, difficulty);
    progress.chapter = chapter;
    follow_trail(&progress, campaign);
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *earlier = &campaign->chapters[i];
        for (int j = 0; progress_has_done(&progress, i) && j < earlier->recruits.count; j++) {
            party_recruit(&progress.party, rules, earlier->recruits.ids[j],
                          campaign->chapters[chapter].level);
        }
        party_add_gold(&progress.party, progress_has_done(&progress, i) ? earlier->gold : 0);
    }
    return progress;
}

void progress_advance(Progress *progress, const Campaign *campaign, const Rules *rules) {
    assert(progress->step != STEP_BATTLE && progress->step != STEP_FINISHED);
    const Chapter *chapter = &campaign->chapters[progress->chapter];
    if (progress->step == STEP_EPILOGUE) {
        finish_chapter(progress, campaign);
    } else if (progress->step == STEP_PROLOGUE && !chapter_has_battle(chapter)) {
        party_add_gold(&progress->party, chapter->gold);
        progress->step = STEP_EPILOGUE;
    } else {
        progress->step++;
    }
    Party before = progress->party;
    gather_party(progress, campaign, rules);
    if (progress->step == STEP_CAMP && !progress_is_detour(progress, campaign)) {
        experience_raise(&progress->party, rules, chapter->level - LEVELS_BEHIND_MAX);
    }
    if (progress->step == STEP_CAMP && chapter->is_side &&
        progress->party.hero_count > before.hero_count) {
        progress->has_guests = true;
        progress->before_guests = before;
    }
}

int progress_level_limit(const Progress *progress, const Campaign *campaign, int chapter) {
    int limit = campaign->chapters[chapter].level + LEVELS_OVER_ON_RETURN;
    return progress_has_done(progress, chapter) ? min_int(limit, LEVEL_MAX) : LEVEL_MAX;
}

static void lend_perks(const Progress *progress, const Campaign *campaign, Party *party) {
    for (int i = 0; i < campaign->bond_count; i++) {
        const Bond *bond = &campaign->bonds[i];
        Id perk = bond_perk(bond, bond_stages_reached(bond, &progress->rapports, party));
        for (int k = 0; perk != NONE && bond_shares_squad(bond, party) && k < 2; k++) {
            talents_add(&party->heroes[party_find(party, bond->fighters[k])].loadout.talents, perk);
        }
    }
}

void progress_take_field(const Progress *progress, const Campaign *campaign, Scenario *scenario) {
    Party party = progress->party;
    int limit = progress_level_limit(progress, campaign, progress->chapter);
    for (int i = 0; i < party.hero_count; i++) {
        Loadout *loadout = &party.heroes[i].loadout;
        loadout->level = (int16_t)min_int(loadout->level, limit);
    }
    lend_perks(progress, campaign, &party);
    muster_field(&party, scenario);
}

void progress_retreat(Progress *progress) {
    assert(progress->step == STEP_BATTLE);
    progress->step = STEP_CAMP;
}

bool progress_has_camp(const Progress *progress, const Campaign *campaign) {
    return roads_count_battles(campaign, progress->done) > 0 ||
           progress_is_detour(progress, campaign);
}

bool progress_sells(const Progress *progress, const Campaign *campaign, Id item) {
    for (int i = 0; i < campaign->chapter_count; i++) {
        IdList shop = campaign->chapters[i].shop;
        for (int j = 0; visited(progress) & chapter_bit(i) && j < shop.count; j++) {
            if (shop.ids[j] == item) {
                return true;
            }
        }
    }
    return false;
}

/* A chapter that is played again is not told again. */
static Story whole_story(const Progress *progress, const Campaign *campaign) {
    bool is_new = !progress_has_done(progress, progress->chapter);
    switch (progress->step) {
    case STEP_PROLOGUE:
        return is_new ? campaign->chapters[progress->chapter].before : (Story){0};
    case STEP_EPILOGUE:
        return is_new ? campaign->chapters[progress->chapter].after : (Story){0};
    case STEP_ENDING:
    case STEP_FINISHED:
        return campaign->ending;
    case STEP_JOURNEY:
    case STEP_CAMP:
    case STEP_BATTLE:
        break;
    }
    return (Story){0};
}

Story progress_tell(const Progress *progress, Story whole, StoryLine *lines) {
    int count = 0;
    for (int i = 0; i < whole.count; i++) {
        if (progress_meets(progress, whole.lines[i].proviso)) {
            lines[count++] = whole.lines[i];
        }
    }
    return (Story){lines, count};
}

Story progress_story(const Progress *progress, const Campaign *campaign, StoryLine *lines) {
    return progress_tell(progress, whole_story(progress, campaign), lines);
}
