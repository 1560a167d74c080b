#pragma once

#include "core/base/refusal.h"
#include "core/battle/fight.h"

namespace periplus::battle {

template <class T>
concept NumberList = requires(T list) { list.push_back(0); };

/// A Fight whose own state is a described struct for the battle and one for each unit, with fields
/// that are whole numbers or short lists of them. That is all it takes to be stored and undone.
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
            using Value = std::remove_cvref_t<decltype(state.*field)>;
            if constexpr (NumberList<Value>) {
                for (std::size_t i = 0; i < (state.*field).size(); ++i)
                    marks[fmt::format("{}_{}", name, i)] = (state.*field)[i];
            } else if (state.*field != State{}.*field) {
                marks[name] = static_cast<int>(state.*field);
            }
        });
        return marks;
    }

    template <class State>
    static void read(const Marks& marks, State& state) {
        state = {};
        forEachField<State>([&](const std::string& name, auto field) {
            using Value = std::remove_cvref_t<decltype(state.*field)>;
            if constexpr (NumberList<Value>) {
                const auto next = [&] {
                    return marks.find(fmt::format("{}_{}", name, (state.*field).size()));
                };
                while (next() != marks.end()) (state.*field).push_back(next()->second);
            } else if (marks.contains(name)) {
                state.*field = static_cast<Value>(marks.at(name));
            }
        });
    }
};

} // namespace periplus::battle
