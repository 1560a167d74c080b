#pragma once

// What is drawn over the board to help the player: reach, intentions, targets and odds.

#include "ui/battle/hand.h"
#include "ui/paint/pieces.h"

namespace periplus::ui {

/// Worked out when the hand or the battle changes, so that a frame only draws it.
class BoardMarks {
public:
    void plan(const battle::Fight& fight, const Hand& hand);

    void paintUnderShips(QPainter& painter, const QTransform& view) const;
    void paintOverShips(QPainter& painter, const QTransform& view, const battle::Fight& fight,
                        Pieces& pieces) const;

private:
    struct Stop {
        Hex hex;
        unsigned facings = 0;
        int cost = 0;
        bool strains = false;
    };

    struct Arrow {
        QLineF line;
        QColor colour;
        bool attacks = false;
    };

    struct Badge {
        QPointF at;
        QString text;
    };

    void planHand(const battle::Fight& fight, const Hand& hand);
    void planArcs(const battle::Fight& fight, int unit, const Pose& pose);
    void planAim(const battle::Fight& fight, const Hand& hand);

    std::vector<Stop> stops_;
    std::vector<Hex> held_;
    std::vector<Hex> ready_; ///< units with an attack to make, or the initiative
    std::vector<Arrow> arrows_;
    std::vector<Badge> odds_;
    std::vector<QPolygonF> arcs_;
    std::vector<Badge> arcLabels_;
    QColor ground_;
    std::vector<std::pair<int, Pose>> ghosts_;
    bool showsFacings_ = false;
};

} // namespace periplus::ui
