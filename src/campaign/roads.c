#include "campaign/roads.h"

int roads_find_arrow(const Campaign *campaign, int from, int to) {
    const Chapter *chapter = &campaign->chapters[from];
    for (int i = 0; i < chapter->arrow_count; i++) {
        if (chapter->arrows[i].to == to) {
            return i;
        }
    }
    return NONE;
}

/* The arrows of the chapters in `barriers` are not followed. */
static void spread(const Campaign *campaign, int from, ChapterSet barriers, ChapterSet *reached) {
    const Chapter *chapter = &campaign->chapters[from];
    for (int i = 0; i < chapter->arrow_count; i++) {
        ChapterSet next = chapter_bit(chapter->arrows[i].to) & ~*reached;
        *reached |= next;
        if (next & ~barriers) {
            spread(campaign, chapter->arrows[i].to, barriers, reached);
        }
    }
}

ChapterSet roads_reach(const Campaign *campaign, int from) {
    ChapterSet reached = 0;
    spread(campaign, from, 0, &reached);
    return reached;
}

typedef struct TrailSearch {
    const Campaign *campaign;
    int goal;
    ChapterSet preferred;
    ChapterSet seen;
    Trail trail;
} TrailSearch;

static bool search_from(TrailSearch *search, int from) {
    const Chapter *chapter = &search->campaign->chapters[from];
    search->seen |= chapter_bit(from);
    bool found = search->preferred & chapter_bit(from) &&
                 roads_find_arrow(search->campaign, from, search->goal) != NONE;
    const ChapterSet passes[] = {search->preferred, ~search->preferred};
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (int i = 0; i < chapter->arrow_count && !found; i++) {
            int to = chapter->arrows[i].to;
            found = (chapter_bit(to) & passes[pass] & ~search->seen) &&
                    (to == search->goal || search_from(search, to));
        }
    }
    if (found) {
        search->trail.before |= chapter_bit(from);
        search->trail.last =
            search->trail.last == NONE && !chapter->is_side ? from : search->trail.last;
    }
    return found;
}

Trail roads_trail(const Campaign *campaign, int to, ChapterSet preferred) {
    TrailSearch search = {campaign, to, preferred, .trail.last = NONE};
    if (to != 0) {
        search_from(&search, 0);
    }
    return search.trail;
}

static ChapterSet road_battles(const Campaign *campaign) {
    ChapterSet battles = 0;
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        battles |= chapter_has_battle(chapter) && !chapter->is_side ? chapter_bit(i) : 0;
    }
    return battles;
}

int roads_count_battles(const Campaign *campaign, ChapterSet chapters) {
    int count = 0;
    for (chapters &= road_battles(campaign); chapters; chapters &= chapters - 1) {
        count++;
    }
    return count;
}

/* Each round settles at least one more arrow of the longest way, and a circle cannot go on. */
void roads_number(const Campaign *campaign, int numbers[CHAPTERS_MAX]) {
    ChapterSet battles = road_battles(campaign);
    for (int i = 0; i < campaign->chapter_count; i++) {
        numbers[i] = (battles & chapter_bit(i)) != 0;
    }
    for (int round = 0; round < campaign->chapter_count; round++) {
        for (int from = 0; from < campaign->chapter_count; from++) {
            const Chapter *chapter = &campaign->chapters[from];
            for (int i = 0; i < chapter->arrow_count; i++) {
                int to = chapter->arrows[i].to;
                if (to != NONE) {
                    int number = numbers[from] + ((battles & chapter_bit(to)) != 0);
                    numbers[to] = max_int(numbers[to], number);
                }
            }
        }
    }
}

/* A side mission raises nobody above its own level, so that skipping it costs no levels. */
int roads_level_after(const Campaign *campaign, int chapter) {
    const Chapter *won = &campaign->chapters[chapter];
    if (won->is_side) {
        return won->level;
    }
    ChapterSet battles = road_battles(campaign);
    ChapterSet next = 0;
    spread(campaign, chapter, battles, &next);
    next &= battles;
    int level = next ? LEVEL_MAX : min_int(won->level + 1, LEVEL_MAX);
    for (int i = 0; i < campaign->chapter_count; i++) {
        level = next & chapter_bit(i) ? min_int(level, campaign->chapters[i].level) : level;
    }
    return level;
}

int roads_count_recruits(const Campaign *campaign, int to) {
    ChapterSet so_far = roads_trail(campaign, to, 0).before | chapter_bit(to);
    int count = 0;
    for (int i = 0; i < campaign->chapter_count; i++) {
        count += so_far & chapter_bit(i) ? campaign->chapters[i].recruits.count : 0;
    }
    return count;
}

int roads_founding_battle(const Campaign *campaign, int to) {
    ChapterSet so_far = roads_trail(campaign, to, 0).before | chapter_bit(to);
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (so_far & road_battles(campaign) & chapter_bit(i) &&
            roads_count_battles(campaign, roads_trail(campaign, i, 0).before) == 0) {
            return roads_count_recruits(campaign, i) == 0 ? i : NONE;
        }
    }
    return NONE;
}
