#pragma once

// Names and counters, placed so that none covers another.

#include "ui/paint/counter.h"
#include "ui/paint/ink.h"

#include <QImage>

#include <map>

namespace periplus::ui {

/// The player's own picture keeps its colours in the dark theme, so what lies on it does too.
inline const Ink& inkOn(const Map& map, const Ink& theme) {
    return map.scenery().picture ? Ink::paper() : theme;
}

/// Rectangles that must not overlap.
class Occupancy {
public:
    bool isFree(const QRectF& box) const;
    void take(const QRectF& box);

private:
    template <class Visit>
    static void forEachCell(const QRectF& box, Visit visit);

    std::map<std::pair<int, int>, std::vector<QRectF>> cells_;
};

/// Boxes are in pixels from the map's origin, so that panning does not change them.
class Lettering {
public:
    enum class Detail { All, Capitals };

    struct Name {
        QString text;
        QPointF anchor;
        TribanId city;   ///< none for the name of a sea
        QPointF seaward; ///< the side to leave free for fleets
        bool capital = false;
        bool port = false;
        KingdomId owner;
        QColor colour;
        QSizeF size;
        std::optional<QRectF> box; ///< none where there is no room at this scale
        mutable QImage image;

        bool isSea() const { return !city; }
    };

    struct Piece {
        Counter counter;
        QRectF box;
        mutable QImage image;
    };

    /// Call `arrange` next. Names that have not changed keep their pictures.
    void update(const World& world, const Campaign& state, const Ink& theme = Ink::current());

    /// `scale` is pixels to the kilometre, and `shown` the part of the map that names should keep
    /// to.
    void arrange(double scale, const QRectF& shown, Detail detail = Detail::All,
                 const std::vector<QRectF>& reserved = {});

    const std::vector<Name>& names() const { return names_; }
    const std::vector<Piece>& pieces() const { return pieces_; }

    /// Draws those in the painter's `visible` area.
    void paintNames(QPainter& painter, const QRectF& visible, const QRectF& keepClear) const;
    /// A line from each counter that stands aside to its true place.
    void paintTethers(QPainter& painter) const;
    static void paintPiece(QPainter& painter, const Piece& piece);

private:
    const Ink* ink_ = nullptr;
    double scale_ = 1;
    std::vector<Name> names_;
    std::vector<Piece> pieces_;
};

} // namespace periplus::ui
