#pragma once

// Where armies can go, and their marches.

#include "core/campaign/turn.h"

namespace periplus {

/// An army may enter any land but that of a state which is neither its ally nor its enemy.
bool mayEnter(const Campaign& state, KingdomId kingdom, TribanId land);

/// The cheapest ways by land to the nearest of some goals. A Triban that ends a move costs a whole
/// one.
class Roads {
public:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;
    /// An army that is going home for the winter is let through by neutrals, and avoids enemy
    /// armies.
    enum class Going { ToWar, Home };

    Roads(const World& world, const Campaign& state, KingdomId kingdom,
          std::span<const TribanId> goals, Going going = Going::ToWar);

    int operator[](TribanId from) const { return costs_[from.value]; }
    bool reaches(TribanId from) const { return (*this)[from] != unreachable; }
    /// The whole way, from where it starts.
    std::vector<TribanId> wayFrom(TribanId from) const;
    /// One move's part of it.
    std::vector<TribanId> moveFrom(TribanId from) const;

private:
    int move_;
    std::vector<int> costs_;
    std::vector<TribanId> next_;
    std::vector<bool> stops_;
};

/// Every Triban that one move can reach.
std::vector<TribanId> reachOf(const World& world, const Campaign& state, const Army& army);

/// An event about an army, where it stands.
Event about(const Army& army, EventKind kind);
std::vector<ArmyId> armiesAshore(const Campaign& state);
/// It gives up any siege.
void moveArmy(Army& army, TribanId to);

/// One army at a time, in an order drawn by lot. One that an enemy has reached is pinned.
void marchArmies(const Turn& turn);

} // namespace periplus
