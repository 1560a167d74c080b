#pragma once

#include "core/battle/setting.h"
#include "core/encounter/battle_result.h"

namespace periplus::battle {

struct Unit {
    Cell cell = 0;
    int facing = 0;
    int side = 0;
    UnitFate fate = UnitFate::Survived;
    bool onBoard = true; ///< a hulk or a burnt ship may still be in the way

    bool isActive() const { return fate == UnitFate::Survived; }
    bool operator==(const Unit&) const = default;
};

/// The part of a battle's state that every ruleset shares.
class Field {
public:
    static constexpr int nobody = -1;

    explicit Field(std::shared_ptr<const Setting> setting);

    const Setting& setting() const { return *setting_; }
    const Board& board() const { return setting_->board; }

    int size() const { return static_cast<int>(units_.size()); }
    const Unit& operator[](int unit) const { return units_[unit]; }
    /// A side's units are those from `first` up to `last`.
    int first(int side) const { return side == 0 ? 0 : split_; }
    int last(int side) const { return side == 0 ? split_ : size(); }
    int activeOf(int side) const { return active_[side]; }

    bool isFree(Cell cell) const { return occupants_[cell] == nobody; }
    /// Negative for open water and for land.
    int occupant(Cell cell) const { return occupants_[cell]; }
    /// The active enemy of a side in a cell, or nobody.
    int enemyAt(Cell cell, int ofSide) const {
        const int unit = occupants_[cell];
        return unit >= 0 && units_[unit].side != ofSide && units_[unit].isActive() ? unit : nobody;
    }

    void move(int unit, Cell to, int facing);
    /// Puts a unit out of the battle. One that `stays` remains as an obstacle.
    void lose(int unit, UnitFate fate, bool stays);
    /// Refuses units that are on land or share a hex.
    void restore(std::vector<Unit> units);

    int turn = 0;     ///< from 1; 0 while the fleets deploy
    int mover = 0;    ///< the side whose orders are awaited
    int lastLoss = 0; ///< the turn in which a unit was last lost or harmed
    std::optional<Verdict> verdict;

private:
    std::shared_ptr<const Setting> setting_;
    std::vector<Unit> units_;
    std::vector<std::int16_t> occupants_;
    int split_;
    std::array<int, 2> active_{};
};

/// Steps from each cell to the nearest of some goals. Wrecks are gone round
/// where that is possible; other ships do not block.
class Approach {
public:
    /// Added to the steps of water that wrecks have cut off, which are counted to those wrecks.
    static constexpr int barred = 100'000;
    static constexpr int far = 1'000'000;

    /// The goals are a side's active units, but for its general.
    void measure(const Field& field, int goalSide);
    int operator[](Cell cell) const { return steps_[cell]; }

private:
    bool isStillCutOff(const Field& field, int goalSide) const;
    void startFrom(Cell cell, int steps);
    void startFromWrecks(const Board& board);
    void spread(const Board& board);

    std::vector<int> steps_;
    std::vector<int> unmeasured_;
    std::vector<std::pair<Cell, int>> queue_; ///< each with the heading by which it was reached
    int queued_ = 0;
    int turn_ = 0;              ///< in which the steps were counted
    std::vector<Cell> sources_; ///< the goals' cells, and the wrecks' negated
    std::vector<Cell> lastSources_;
};

} // namespace periplus::battle
