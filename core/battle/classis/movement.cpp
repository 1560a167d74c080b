#include "core/battle/classis/battle.h"

namespace periplus::battle::classis {

Battle::Run Battle::run(int unit, int hexes, int turn) const {
    const Unit& own = field_[unit];
    Run made{{OrderKind::Move, unit, own.cell, own.facing}};
    Order& order = made.order;
    for (int gone = 0;; ++gone) {
        if (turn != 0 && gone == hexes / 2) {
            order.facing = turned(order.facing, turn);
            made.turned = true;
        }
        if (gone == hexes) return made;
        const Cell next = order.cell + field_.board().step(order.facing);
        if (field_.isFree(next)) {
            order.cell = next;
            continue;
        }
        const int other = field_.occupant(next);
        made.stoppedShort =
            other < 0 || (field_[other].side == own.side && field_[other].isActive());
        if (made.stoppedShort) return made;
        order.kind = OrderKind::Ram;
        order.target = other;
        return made;
    }
}

void Battle::addMoves(int unit, std::vector<Option>& options) const {
    const Unit& own = field_[unit];
    const int full = typeOf(unit).move;
    if (const Units enemies = lockedWith(unit); !enemies.empty()) {
        const Cell astern = own.cell - field_.board().step(own.facing);
        if (enemies.size() == 1 && full > typeOf(enemies[0]).move && field_.isFree(astern))
            options.push_back({{OrderKind::Move, unit, astern, own.facing}, rules().recoiling});
        return;
    }
    for (int hexes = full; hexes >= 0; --hexes) {
        const int slowing = (full - hexes) * rules().slowing;
        const Run straight = run(unit, hexes, 0);
        options.push_back({straight.order, slowing});
        for (const int turn : {-1, 1}) {
            if (const Run wheel = run(unit, hexes, turn); wheel.turned)
                options.push_back({wheel.order, slowing + rules().turning});
            if (straight.stoppedShort)
                options.push_back(
                    {{OrderKind::Move, unit, straight.order.cell, turned(own.facing, turn)},
                     slowing + rules().turning});
        }
    }
}

void Battle::move(const Order& order) {
    unlock(order.unit);
    field_.move(order.unit, order.cell, order.facing);
    ships_[order.unit].moved = true;
    ships_[order.unit].rams = order.target;
}

// A ship waits for any friend in its way that has yet to move, unless they all wait for each other.
void Battle::runTheRest() {
    const auto isWaiting = [&](int unit) {
        return unit >= 0 && field_[unit].side == field_.mover && field_[unit].isActive() &&
               !ships_[unit].moved && lockedWith(unit).empty();
    };
    for (bool patient = true, any = true; any;) {
        any = false;
        bool progress = false;
        for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit) {
            if (!isWaiting(unit)) continue;
            const Run ahead = run(unit, typeOf(unit).move, 0);
            const int blocker =
                field_.occupant(ahead.order.cell + field_.board().step(ahead.order.facing));
            if (patient && ahead.stoppedShort && isWaiting(blocker)) {
                any = true;
                continue;
            }
            move(ahead.order);
            progress = patient = true;
        }
        patient = progress;
    }
}

} // namespace periplus::battle::classis
