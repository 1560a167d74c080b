#pragma once

#include "core/game/annals.h"

namespace periplus {

/// What of a campaign a reader may know. Under the fog of war that is what his kingdoms have
/// learnt. With none, only the computer's reasons for the orders that it has just sealed are
/// hidden.
class Lens {
public:
    /// With no viewers, nothing is hidden.
    Lens() = default;
    Lens(const Campaign& present, std::vector<KingdomId> viewers);

    bool isFogged() const { return fog_; }
    const std::vector<KingdomId>& viewers() const { return viewers_; }
    bool knows(KingdomId kingdom) const;
    bool shows(const LogEntry& entry) const;
    std::vector<LogEntry> filter(std::vector<LogEntry> entries) const;

    Books filter(Books books) const;

    /// The same annals, less what is hidden. Both must outlast the result.
    std::unique_ptr<Annals> over(Annals& annals) const;

private:
    std::vector<KingdomId> viewers_;
    std::vector<KingdomId> known_;
    bool fog_ = false;
    std::pair<SeasonId, int> sealed_; ///< the season and move whose orders are being given, if any
};

} // namespace periplus
