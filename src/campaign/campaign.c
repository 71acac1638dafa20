#include "campaign/campaign.h"

#include "base/text.h"

void campaign_free(Campaign *campaign) {
    arena_free(&campaign->arena);
    *campaign = (Campaign){0};
}

int campaign_find_chapter(const Campaign *campaign, const char *map) {
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (text_equal(campaign->chapters[i].map, map)) {
            return i;
        }
    }
    return NONE;
}

int campaign_level_after(const Campaign *campaign, int chapter) {
    if (chapter + 1 < campaign->chapter_count) {
        return campaign->chapters[chapter + 1].level;
    }
    return min_int(campaign->chapters[chapter].level + 1, LEVEL_MAX);
}

bool campaign_sells(const Campaign *campaign, int chapter, Id item) {
    for (int i = 0; i <= chapter; i++) {
        IdList shop = campaign->chapters[i].shop;
        for (int j = 0; j < shop.count; j++) {
            if (shop.ids[j] == item) {
                return true;
            }
        }
    }
    return false;
}
