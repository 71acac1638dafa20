/* Draws a land's branching map. It depends on the seed alone, and not on how the run has gone. */
#include "expedition/inner.h"

enum { ROW_STOPS_LEAST = 3 };

/* How many of the map's stops so far have the same foes, and the same kind of prize. */
typedef struct Likeness {
    int groups;
    int prizes;
} Likeness;

static Likeness count_alike(const LandMap *map, const Stop *stop) {
    Likeness alike = {0};
    for (const StopRow *row = map->rows; row < map->rows + map->row_count; row++) {
        for (const Stop *other = row->stops; other < row->stops + row->count; other++) {
            alike.groups += other->group != NONE && other->group == stop->group;
            alike.prizes +=
                other->kind == STOP_BATTLE && other->group != NONE && other->prize == stop->prize;
        }
    }
    return alike;
}

static int weight_after(int times) {
    enum { UNSEEN = 4096, HALVINGS_A_TIME = 4, HALVINGS_MOST = 12 };
    return UNSEEN >> min_int(times * HALVINGS_A_TIME, HALVINGS_MOST);
}

static int draw_group(const Expedition *run, const LandMap *map, StopKind tier, Random *random) {
    Draw draw = {.random = random};
    int drawn = NONE;
    for (int i = 0; i < run->data->group_count; i++) {
        const FoeGroup *group = &run->data->groups[i];
        bool suits = group->tier == tier && group->lands >> run->land & 1;
        if (suits &&
            draw_takes(&draw, weight_after(count_alike(map, &(Stop){.group = i}).groups))) {
            drawn = i;
        }
    }
    return drawn;
}

void land_map_add_foes(const Expedition *run, const LandMap *map, Stop *stop, StopKind tier,
                       int group, Random *random) {
    Stop drawn = *stop;
    drawn.group = group == NONE ? draw_group(run, map, tier, random) : group;
    const FoeGroup *foes = &run->data->groups[drawn.group];
    Draw draw = {.random = random};
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        if (foes->kinds >> kind & 1 && draw_takes(&draw, run->data->battles[kind].weight)) {
            drawn.battle = kind;
        }
    }
    draw.total = 0;
    drawn.prize = OFFER_RELIC;
    for (Stop trial = {.prize = 0}; foes->tier == STOP_BATTLE && trial.prize < OFFER_KIND_COUNT;
         trial.prize++) {
        if (draw_takes(&draw, weight_after(count_alike(map, &trial).prizes))) {
            drawn.prize = trial.prize;
        }
    }
    *stop = drawn;
}

static OfferKind puzzle_prize(StopKind kind, Random *random) {
    static const OfferKind of_range[] = {OFFER_ITEM, OFFER_MOVE, OFFER_TALENT};
    return kind == STOP_RANGE ? of_range[random_below(random, COUNT_OF(of_range))] : OFFER_RELIC;
}

static void add_row(const Expedition *run, LandMap *map, LandRow plan, Random *random) {
    int wanted = ROW_STOPS_LEAST + random_below(random, ROW_STOPS_MAX - ROW_STOPS_LEAST + 1);
    StopRow *row = &map->rows[map->row_count++];
    row->taken = NONE;
    while (row->count < wanted && plan.kind_count > 0) {
        int drawn = random_below(random, plan.kind_count);
        Stop stop = {plan.kinds[drawn], .group = NONE};
        plan.kinds[drawn] = plan.kinds[--plan.kind_count];
        if (stop_is_fought(stop.kind)) {
            land_map_add_foes(run, map, &stop, stop.kind, NONE, random);
        } else {
            stop.prize = puzzle_prize(stop.kind, random);
        }
        row->stops[row->count++] = stop;
    }
}

/* Walks down both rows, stepping in whichever lags, and now and then in both. So every stop has a
 * road, and none cross. */
static void link_rows(StopRow *from, const StopRow *to, Random *random) {
    enum { BOTH_ONE_IN = 4 };
    int here = 0;
    int there = 0;
    from->stops[0].next = 1;
    while (here < from->count - 1 || there < to->count - 1) {
        int lag = (there + 1) * from->count - (here + 1) * to->count;
        if (here < from->count - 1 && there < to->count - 1 &&
            random_below(random, BOTH_ONE_IN) == 0) {
            here++;
            there++;
        } else if (there == to->count - 1 ||
                   (here < from->count - 1 && (lag ? lag > 0 : random_below(random, 2)))) {
            here++;
        } else {
            there++;
        }
        from->stops[here].next |= 1U << there;
    }
}

LandMap land_map_make(const Expedition *run) {
    const ExpeditionLand *land = expedition_land(run);
    Random random = expedition_dice(run, "map");
    LandMap map = {0};
    for (int row = 0; row < land->row_count; row++) {
        add_row(run, &map, land->rows[row], &random);
        if (row > 0) {
            link_rows(&map.rows[row - 1], &map.rows[row], &random);
        }
    }
    return map;
}
