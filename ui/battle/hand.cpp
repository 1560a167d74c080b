#include "ui/battle/hand.h"

#include "core/base/algorithm.h"
#include "core/game/hex_play.h"
#include "ui/paint/hex_board.h"

#include <QLineF>

#include <numeric>

namespace periplus::ui {

using battle::Option;

Hand::Hand(Session& session) : session_(session) {
    connect(&session, &Session::changed, this, &Hand::refresh);
}

bool Hand::isPlayersMove() const {
    const Game& game = session_.game();
    return game.fight() && !game.dieRequest() && !fight().field().verdict &&
           game.battle()->isPlayers(fight().field().mover);
}

bool Hand::canOrder(int unit) const {
    if (!isPlayersMove() || unit < 0 || unit >= fight().field().size()) return false;
    if (fight().isDeploying()) return fight().field()[unit].side == fight().field().mover;
    std::vector<Option> options;
    fight().listOptions(unit, options);
    return !options.empty();
}

void Hand::refresh() {
    std::erase_if(units_, [&](int unit) { return !canOrder(unit); });
    // Where few units have the move, the next is put into his hand.
    if (units_.empty() && isPlayersMove() && fight().goesUnitByUnit() && !fight().isDeploying())
        pickUpNext();
    pickUp(units_);
}

void Hand::attackBy(std::optional<Manner> manner) {
    manner_ = manner;
    Q_EMIT changed();
}

void Hand::pickUp(std::vector<int> units) {
    if (std::ranges::any_of(units, [&](int unit) { return canOrder(unit); }))
        std::erase_if(units, [&](int unit) { return !canOrder(unit); });
    units_ = std::move(units);
    options_.clear();
    aim_.reset();
    manner_.reset();
    pointed_ = -1;
    if (!units_.empty() && canOrder(units_.front())) fight().listOptions(units_.front(), options_);
    if (units_.size() > 1)
        std::erase_if(options_, [](const Option& option) {
            return option.order.kind != battle::OrderKind::Move;
        });
    Q_EMIT changed();
}

// The ship with the most room to move leads, since the others only copy it.
void Hand::pickUpAll() {
    if (!isPlayersMove()) return;
    const battle::Field& field = fight().field();
    std::vector<int> all(field.last(field.mover) - field.first(field.mover));
    std::iota(all.begin(), all.end(), field.first(field.mover));
    std::vector<Option> options;
    if (!fight().isDeploying())
        std::iter_swap(all.begin(), std::ranges::max_element(all, {}, [&](int unit) {
                           fight().listOptions(unit, options);
                           return options.size();
                       }));
    pickUp(all);
}

void Hand::pickUpNext() {
    const int size = session_.game().fight() ? fight().field().size() : 0;
    const int from = units_.empty() ? -1 : units_.front();
    for (int step = 1; step <= size; ++step)
        if (const int unit = (from + step) % size; canOrder(unit)) return pickUp({unit});
}

const Option* Hand::bestAgainst(int target, std::optional<QPointF> nearest) const {
    const Option* best = nullptr;
    std::tuple<std::pair<double, double>, int, double> most;
    for (const Option& option : options_) {
        if (option.order.target != target ||
            (manner_ && *manner_ != Manner(option.order.kind, option.order.aim)))
            continue;
        const battle::Prospect odds = fight().prospectOf(option.order);
        const QPointF from = centreOf(fight().field().board().hexOf(option.order.cell));
        const std::tuple merit(odds.merit(), -option.cost,
                               nearest ? -QLineF(from, *nearest).length() : 0);
        if (!best || merit > most) std::tie(best, most) = std::pair(&option, merit);
    }
    return best;
}

/// Near a hex's edge, the facing is toward that edge. Near its centre, it is the least turn.
std::optional<Option> Hand::aimAt(QPointF point) const {
    if (const Option* attack = pointed_ >= 0 ? bestAgainst(pointed_, point) : nullptr)
        return *attack;
    if (options_.empty()) return std::nullopt;
    const battle::Field& field = fight().field();
    const battle::Unit& lead = field[units_.front()];
    const Hex hex = hexAt(point);
    const QLineF pull(centreOf(hex), point);
    const bool central = pull.length() < 0.4;
    const double wanted = central ? 60.0 * lead.facing : 90 - pull.angle();
    std::optional<Option> best;
    const auto miss = [&](const Option& option) {
        return std::pair(std::abs(std::remainder(60.0 * option.order.facing - wanted, 360)),
                         option.cost);
    };
    for (const Option& option : options_)
        if (option.order.kind == battle::OrderKind::Move &&
            field.board().hexOf(option.order.cell) == hex && (!best || miss(option) < miss(*best)))
            best = option;
    // A click on the middle of the ship itself is no order to stay.
    return central && pointed_ == units_.front() ? std::nullopt : best;
}

void Hand::pointAt(std::optional<QPointF> point) {
    if (!session_.game().fight()) return;
    const battle::Field& field = fight().field();
    const auto before = std::pair(pointed_, aim_);
    const bool onBoard = point && field.board().has(hexAt(*point));
    pointed_ = onBoard ? std::max(-1, field.occupant(field.board().cellOf(hexAt(*point)))) : -1;
    aim_ = onBoard ? aimAt(*point) : std::nullopt;
    if (before != std::pair(pointed_, aim_)) Q_EMIT changed();
}

battle::action::Give Hand::actionFor(const Option& option) const {
    battle::action::Give give = periplus::actionFor(fight().field(), option.order);
    for (const int unit : std::span(units_).subspan(1))
        give.with.push_back(fight().field().setting().entrants[unit].unit.id);
    return give;
}

void Hand::give(const Option& option) {
    session_.act(actionFor(option));
}

void Hand::click(bool adding) {
    if (aim_ && !adding) return give(Option(*aim_));
    std::vector<int> units = adding ? units_ : std::vector<int>();
    if (pointed_ >= 0 && std::erase(units, pointed_) == 0) units.push_back(pointed_);
    pickUp(units);
}

} // namespace periplus::ui
