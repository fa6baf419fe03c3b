// Seeded sampling.
//
// Every player draws from their whole range, and the deal is thrown away if two share a card. That
// is unbiased, but slow when ranges crowd each other. So some cards can be named as contested: a
// table of the ways to finish a deal, by which of them are gone, then steers the draw so that they
// never clash, and leaves the chances of the valid deals in proportion.
#include "spot.h"

enum { MOST_CONTESTED = 16, MOST_GROUPS = 1 + MOST_CONTESTED * (MOST_CONTESTED + 1) / 2 };

// The holdings of a range that use the same contested cards.
typedef struct {
    double weight;
    int contested, start, size;
} Group;

// A column of Walker's alias table.
typedef struct {
    double cut;
    uint16_t holdings[2]; // Below the cut, and above.
} Column;

typedef struct {
    int group_count;
    Group groups[MOST_GROUPS];
    Column columns[COMBOS];
} Urn;

typedef struct {
    uint64_t random;
    int contested; // How many cards.
    int choosy;    // How many ranges are not open. They come first in the spot's order.
    double *ways;  // [choosy + 1][1 << contested]
    Urn urns[MOST_PLAYERS];
} Sampler;

EXPORT int sampler_bytes(void) { return sizeof(Sampler); }

static void level_columns(Column *columns, int size) {
    uint16_t short_ones[COMBOS], tall_ones[COMBOS];
    int shorts = 0, talls = 0;
    for (int i = 0; i < size; i++) {
        if (columns[i].cut < 1) short_ones[shorts++] = i;
        else tall_ones[talls++] = i;
    }
    while (shorts && talls) {
        Column *low = &columns[short_ones[--shorts]], *high = &columns[tall_ones[talls - 1]];
        low->holdings[1] = high->holdings[0];
        high->cut -= 1 - low->cut;
        if (high->cut < 1) short_ones[shorts++] = tall_ones[--talls];
    }
}

static void fill_urn(Urn *urn, const Range *range, Cards contested) {
    int bit_of[64] = {0}, bits = 0;
    EACH_CARD(card, contested) bit_of[card] = 1 << bits++;
    uint8_t group_of[COMBOS];
    urn->group_count = 0;
    for (int i = 0; i < range->size; i++) {
        const Holding *h = &range->holdings[i];
        int used = bit_of[h->first] | bit_of[h->second], g = 0;
        while (g < urn->group_count && urn->groups[g].contested != used) g++;
        if (g == urn->group_count) urn->groups[urn->group_count++] = (Group){.contested = used};
        urn->groups[g].weight += h->weight, urn->groups[g].size++;
        group_of[i] = g;
    }
    for (int g = 0, end = 0; g < urn->group_count; g++) {
        Group *group = &urn->groups[g];
        group->start = end;
        for (int i = 0; i < range->size; i++)
            if (group_of[i] == g)
                urn->columns[end++] =
                    (Column){range->holdings[i].weight * group->size / group->weight, {i, i}};
        level_columns(urn->columns + group->start, group->size);
    }
}

// `ways` has room for (players + 1) << size_of(contested) numbers. Returns how many of them are
// for count_ways to work out.
EXPORT int start_sampler(const Spot *spot, Sampler *sampler, uint64_t seed, Cards contested,
                         double *ways) {
    sampler->random = random_bits(&seed);
    sampler->contested = size_of(contested), sampler->ways = ways, sampler->choosy = 0;
    for (int depth = 0; depth < spot->players; depth++) {
        const Range *range = &spot->ranges[spot->order[depth]];
        fill_urn(&sampler->urns[depth], range, range->open ? 0 : contested);
        sampler->choosy += !range->open;
    }
    int unknown = sampler->choosy << sampler->contested;
    for (int gone = 0; gone < 1 << sampler->contested; gone++) ways[unknown + gone] = 1;
    return unknown;
}

// Works down from entry `end`, which is already known, and returns the last one that it filled.
EXPORT int count_ways(Sampler *sampler, int end, int effort) {
    while (end && effort-- > 0) {
        int depth = --end >> sampler->contested, gone = end - (depth << sampler->contested);
        if (size_of(gone) > 2 * depth) continue;
        const Urn *urn = &sampler->urns[depth];
        const double *later = sampler->ways + ((depth + 1) << sampler->contested);
        double ways = 0;
        for (const Group *g = urn->groups; g < urn->groups + urn->group_count; g++)
            ways += !(g->contested & gone) * g->weight * later[gone | g->contested];
        sampler->ways[end] = ways;
        effort -= urn->group_count / 2;
    }
    return end;
}

static inline const Group *draw_group(Sampler *sampler, int depth, int gone, int *effort) {
    const Urn *urn = &sampler->urns[depth];
    if (urn->group_count == 1) return urn->groups;
    const double *ways = sampler->ways + (depth << sampler->contested);
    const double *later = ways + (1 << sampler->contested);
    // The sum repeats count_ways term for term, so it ends above the target.
    double target = random_fraction(&sampler->random) * ways[gone], sum = 0;
    const Group *g = urn->groups;
    for (; g < urn->groups + urn->group_count - 1; g++) {
        sum += !(g->contested & gone) * g->weight * later[gone | g->contested];
        if (sum > target) break;
    }
    *effort -= 6 + (g - urn->groups) / 2;
    return g;
}

static inline const Holding *draw_holding(const Spot *spot, Sampler *sampler, int depth,
                                          const Group *group) {
    double place = random_fraction(&sampler->random) * group->size;
    const Column *column = &sampler->urns[depth].columns[group->start + (int)place];
    int holding = column->holdings[place - (int)place >= column->cut];
    return &spot->ranges[spot->order[depth]].holdings[holding];
}

// Returns the cards dealt, or none if some clash. With `clashes`, it counts each card that does.
static inline Cards try_deal(const Spot *spot, Sampler *sampler, const Holding **hands,
                             int *effort, int32_t *clashes) {
    Cards held = 0, twice = 0;
    for (int depth = 0, gone = 0; depth < sampler->choosy; depth++) {
        const Group *group = draw_group(sampler, depth, gone, effort);
        const Holding *h = hands[spot->order[depth]] = draw_holding(spot, sampler, depth, group);
        twice |= held & h->cards, held |= h->cards, gone |= group->contested;
        *effort -= 3;
        if (twice && !clashes) return 0;
    }
    if (twice) {
        EACH_CARD(card, twice) clashes[number_of(card)]++;
        return 0;
    }
    // An open range has as many holdings left whatever the others hold, so it alone draws again.
    for (int depth = sampler->choosy; depth < spot->players; depth++) {
        const Holding *h;
        do h = draw_holding(spot, sampler, depth, sampler->urns[depth].groups), *effort -= 4;
        while (h->cards & held);
        hands[spot->order[depth]] = h, held |= h->cards;
    }
    return held;
}

// A trial run. Returns how many deals this much effort gave, and adds to clashes[52].
EXPORT int try_deals(const Spot *spot, Sampler *sampler, int effort, int32_t *clashes) {
    const Holding *hands[MOST_PLAYERS];
    int dealt = 0;
    while (effort > 0) dealt += try_deal(spot, sampler, hands, &effort, clashes) != 0;
    return dealt;
}

static inline Board run_out(Board board, int to_come, Cards gone, uint64_t *random) {
    int cards[16], count = 0;
    // Ten tries from each random number, without a branch. It seldom takes a second.
    while (count < to_come) {
        uint64_t bits = random_bits(random);
        for (int try = 0; try < 10; try++, bits >>= 6) {
            int card = cards[count] = bits & 63;
            count += ~gone >> card & 1;
            gone |= only(card);
        }
    }
    for (int i = 0; i < to_come; i++) board = with_card(board, cards[i]);
    return board;
}

static inline int winners_on(Board board, const Holding **hands, int players) {
    Lead lead = {0};
    for (int player = 0; player < players; player++)
        lead = challenge(lead, strength_on(board, hands[player]->cards, hands[player]->ranks), player);
    return lead.winners;
}

static inline void observe(Part *part, double share) {
    part->weight++, part->shares += share, part->squares += share * share;
}

// Runs each deal out `boards` times. Their mean is one observation, for the standard error.
EXPORT void sample_deals(Spot *spot, Sampler *sampler, int boards, int effort) {
    Tally *tally = &spot->tally;
    Board board = board_of(spot->board);
    int players = spot->players, to_come = 5 - size_of(spot->board);
    const Holding *hands[MOST_PLAYERS];
    while (effort > 0) {
        Cards held = try_deal(spot, sampler, hands, &effort, 0);
        if (!held) continue;
        Cards gone = ~DECK | held | spot->board | spot->dead;
        double shares[MOST_PLAYERS] = {0}, each = 1.0 / boards;
        for (int i = 0; i < boards; i++) {
            int winners = winners_on(run_out(board, to_come, gone, &sampler->random), hands, players);
            tally->winners[winners]++;
            for (int rest = winners; rest; rest &= rest - 1)
                shares[lowest(rest)] += share_among[winners] * each;
        }
        for (int player = 0; player < players; player++)
            tally->squares[player] += shares[player] * shares[player];
        if (spot->hero != NOBODY)
            observe(&tally->by_class[hands[spot->hero]->hand], shares[spot->hero]);
        tally->deals++, tally->showdowns += boards;
        effort -= boards * (10 + players);
    }
}

// Tries each deal once with every card that could come next.
EXPORT void sample_next_cards(Spot *spot, Sampler *sampler, int effort) {
    Tally *tally = &spot->tally;
    Board board = board_of(spot->board);
    int players = spot->players, to_come = 4 - size_of(spot->board);
    const Holding *hands[MOST_PLAYERS];
    while (effort > 0) {
        Cards held = try_deal(spot, sampler, hands, &effort, 0);
        if (!held) continue;
        Cards gone = ~DECK | held | spot->board | spot->dead;
        EACH_CARD(card, ~gone) {
            Board full = run_out(with_card(board, card), to_come, gone | only(card), &sampler->random);
            int winners = winners_on(full, hands, players);
            observe(&tally->by_card[number_of(card)], share_of(winners, spot->hero));
            tally->showdowns++;
            effort -= 6 + players;
        }
        tally->deals++;
    }
}
