#include "campaign/campaign.h"

#include "base/text.h"

const char *const campaign_test_ids[] = {CAMPAIGN_TESTS(KIND_ID)};
const char *const stage_side_ids[] = {STAGE_SIDES(KIND_ID)};
const char *const story_pose_ids[] = {STORY_POSES(KIND_ID)};
const char *const story_part_ids[] = {STORY_PARTS(KIND_ID)};

void campaign_free(Campaign *campaign) {
    arena_free(&campaign->arena);
    *campaign = (Campaign){0};
}

int campaign_find_chapter(const Campaign *campaign, const char *id) {
    int on_map = NONE;
    for (int i = campaign->chapter_count - 1; *id && i >= 0; i--) {
        if (text_equal(campaign->chapters[i].id, id)) {
            return i;
        }
        on_map = text_equal(campaign->chapters[i].map, id) ? i : on_map;
    }
    return on_map;
}

Story campaign_story(const Campaign *campaign, int chapter, StoryPart part) {
    switch (part) {
    case STORY_BEFORE:
        return campaign->chapters[chapter].before;
    case STORY_AFTER:
        return campaign->chapters[chapter].after;
    case STORY_ENDING:
        break;
    }
    return campaign->ending;
}
