#pragma once

#include "core/base/refusal.h"
#include "core/battle/fight.h"

namespace periplus::battle {

/// A Fight whose own state is a described struct for the battle and one for each unit, with fields
/// that are whole numbers. That is all it takes to be stored and undone.
template <Record Bound, Record Ship>
class FightWith : public Fight {
public:
    const Bound& bound() const { return bound_; }
    const Ship& ship(int unit) const { return ships_[unit]; }

    std::vector<Marks> marks() const final {
        std::vector<Marks> all;
        for (const Ship& each : ships_) all.push_back(marksOf(each));
        all.push_back(marksOf(bound_));
        return all;
    }

    void restore(const Field& field, const std::vector<Marks>& marks) final {
        field_ = field;
        for (int unit = 0; unit < field_.size(); ++unit) read(marks.at(unit), ships_[unit]);
        read(marks.back(), bound_);
        if (!isSound()) refuse("its battle is in a state that the rules cannot reach");
    }

protected:
    FightWith(std::shared_ptr<const Setting> setting, int stalemateTurns)
        : Fight(std::move(setting), stalemateTurns), ships_(field_.size()) {}

    virtual bool isSound() const = 0;
    bool isUnitOrNobody(int unit) const { return unit >= Field::nobody && unit < field_.size(); }

    Bound bound_;
    std::vector<Ship> ships_;

private:
    template <class State>
    static Marks marksOf(const State& state) {
        Marks marks;
        forEachField<State>([&](const std::string& name, auto field) {
            if (state.*field != State{}.*field) marks[name] = static_cast<int>(state.*field);
        });
        return marks;
    }

    template <class State>
    static void read(const Marks& marks, State& state) {
        state = {};
        forEachField<State>([&]<class Value>(const std::string& name, Value State::*field) {
            if (marks.contains(name)) state.*field = static_cast<Value>(marks.at(name));
        });
    }
};

} // namespace periplus::battle
