#include "ui/editor/battle_designer.h"

#include "core/base/algorithm.h"
#include "core/base/enum_map.h"
#include "core/formats/encounter_files.h"
#include "ui/common/canvas.h"
#include "ui/editor/workshop.h"
#include "ui/forms/form.h"
#include "ui/paint/hex_board.h"
#include "ui/start/recent_files.h"

#include <QDir>
#include <QFileDialog>

namespace periplus::ui {
namespace {

using Unit = Encounter::Unit;

enum class Tool { First, Second, Paint, Erase };

class BattleDesigner : public Workshop {
public:
    BattleDesigner(Rulebook rules, std::function<void(const Encounter&)> launch, QWidget* parent)
        : Workshop(tr("Set up a battle"), "battleDesigner", {1300, 860}, parent),
          rules_(std::move(rules)), launch_(std::move(launch)) {
        auto* fields = new Fields;
        name_ = fields->text(tr("Name"), "A battle of my own");
        sides_ = {fields->text(tr("Attacker"), "Red"), fields->text(tr("Defender"), "Blue")};
        Choices<std::string> rulesets;
        for (const battle::Ruleset& each : battle::rulesets())
            rulesets.emplace_back(each.title, each.name);
        ruleset_ = fields->choice(tr("Rules"), rulesets);
        width_ = fields->number(tr("Columns"), 30, 6, 200);
        height_ = fields->number(tr("Rows"), 20, 6, 200);
        connect(fields, &Fields::edited, this, [this] { refit(); });
        auto* side = new Card;
        side->setFixedWidth(320);
        side->add(fields);
        side->add(tools_);
        side->add(label("Click to place a unit, and click it again to turn it. Drag to paint. "
                        "Right-click to clear a hex.",
                        Text::Muted));
        side->layout()->addItem(
            new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
        furnish(row({side, canvas_}),
                {undo_, button(tr("Save as a file…"), "saveBattle", [this] { saveAs(); }), nullptr,
                 closer(),
                 withRole(button(tr("Fight"), "fightDesigned", [this] { fight(); }), "main")});
        undo_->setShortcut(QKeySequence::Undo);
        canvas_->overlay = [this](QPainter& painter, const Camera& camera) {
            paintUnits(painter, camera.view());
        };
        canvas_->clicked = [this](QPointF at, Qt::MouseButton pressed) {
            click(hexAt(at), pressed == Qt::RightButton ? Tool::Erase : tool_());
        };
        refit();
    }

protected:
    bool hasUnkeptWork() const override { return !plans_[element()].earlier.empty(); }

private:
    struct Layout {
        std::map<Hex, Terrain> terrain;
        std::array<std::vector<Unit>, 2> units;
    };

    struct Plan : Layout {
        std::vector<Layout> earlier;
    };

    Element element() const { return battle::rulesetNamed(ruleset_()).element; }
    bool isOnBoard(Hex hex) const {
        return hex.column >= 0 && hex.row >= 0 && hex.column < width_() && hex.row < height_();
    }

    void refit() {
        if (std::exchange(toolsFor_, element()) != element()) makeTools();
        showBoard();
    }

    void makeTools() {
        const bool atSea = element() == Element::Sea;
        auto* fields = new Fields;
        tool_ = fields->choice<Tool>(tr("A click"), {{"Places an attacker", Tool::First},
                                                     {"Places a defender", Tool::Second},
                                                     {"Paints the ground", Tool::Paint},
                                                     {"Clears the hex", Tool::Erase}});
        Choices<std::string> classes;
        if (atSea)
            for (const ShipClass each : valuesOf<ShipClass>())
                classes.emplace_back(capitalised(wordFor(each)), nameOf(each));
        else
            for (const auto& [type, troops] : rules_.scruby.troops)
                classes.emplace_back(capitalised(spaced(type)), type);
        const Field<std::string> kind =
            fields->choice<std::string>(tr("Unit"), classes, atSea ? "trireme" : "hoplites");
        if (atSea)
            unit_ = [kind, crew = fields->choice(tr("Crew"), Crew::Ordinary),
                     hull = fields->choice(tr("Hull"), Hull::Standard)] {
                return Unit{.class_ = kind(), .crew = crew(), .hull = hull()};
            };
        else
            unit_ = [kind, figures = fields->number(tr("Figures"), 20, 1, 200)] {
                return Unit{.class_ = kind(), .figures = figures()};
            };
        ground_ = fields->choice<Terrain>(tr("Ground"),
                                          atSea ? Choices<Terrain>{{"Land", Terrain::Land}}
                                                : Choices<Terrain>{{"Hill", Terrain::Hill},
                                                                   {"Woods", Terrain::Woods},
                                                                   {"Marsh", Terrain::Marsh},
                                                                   {"Water", Terrain::Water}},
                                          Terrain::Hill);
        connect(fields, &Fields::edited, this,
                [this] { canvas_->paints = tool_() >= Tool::Paint; });
        canvas_->paints = false;
        restack(tools_, {fields});
    }

    void click(Hex hex, Tool tool) {
        Plan& plan = plans_[element()];
        const auto ground = plan.terrain.find(hex);
        Unit* there = nullptr;
        for (std::vector<Unit>& units : plan.units)
            if (const auto found = std::ranges::find(units, hex, &Unit::hex); found != units.end())
                there = &*found;
        const bool isPainted = ground != plan.terrain.end();
        if (!isOnBoard(hex) || (tool == Tool::Paint && isPainted && ground->second == ground_()) ||
            (tool == Tool::Erase && !isPainted && !there))
            return;
        plan.earlier.push_back(plan);
        if (tool == Tool::Paint)
            plan.terrain[hex] = ground_();
        else if (tool == Tool::Erase)
            erase(plan, hex, there != nullptr);
        else if (there)
            there->facing = battle::turned(there->facing.value_or(0), 1);
        else
            place(plan.units.at(static_cast<std::size_t>(tool)), hex, tool == Tool::First ? 0 : 3);
        showBoard();
    }

    static void erase(Layout& layout, Hex hex, bool hasUnit) {
        for (std::vector<Unit>& units : layout.units)
            std::erase_if(units, [&](const Unit& unit) { return unit.hex == hex; });
        if (!hasUnit) layout.terrain.erase(hex);
    }

    /// A new unit faces as the last of its side does.
    void place(std::vector<Unit>& units, Hex hex, int facing) const {
        Unit unit = unit_();
        unit.hex = hex;
        unit.facing = units.empty() ? facing : units.back().facing;
        units.push_back(unit);
    }

    Encounter encounter() const {
        Encounter made{.id = "own",
                       .name = name_(),
                       .rules = ruleset_(),
                       .board = Encounter::Board{width_(), height_()}};
        for (const auto& [hex, is] : plans_[element()].terrain)
            if (isOnBoard(hex)) made.board->terrain.push_back({hex, is});
        int id = 0;
        for (const int side : {0, 1}) {
            made.sides[side].name = sides_[side]();
            for (Unit unit : plans_[element()].units[side]) {
                unit.id = ++id;
                unit.name = fmt::format("{} {} {}", sides_[side](), spaced(unit.class_),
                                        made.sides[side].units.size() + 1);
                if (isOnBoard(*unit.hex)) made.sides[side].units.push_back(unit);
            }
        }
        return made;
    }

    /// As a file would bring it, and only if it can be fought.
    Encounter checked() const {
        const Encounter made = encounter();
        if (made.sides[0].units.empty() || made.sides[1].units.empty())
            refuse("Each side needs at least one unit.");
        Encounter read = readEncounter({"", writeEncounter(made)});
        beginFight(rules_, read);
        return read;
    }

    void showBoard() {
        const battle::Board board(*encounter().board, element());
        const double finest = std::min(16.0, 500.0 / std::max(width_(), height_()));
        canvas_->display(
            frameOf(board),
            std::bind_front(&BoardPicture::render, BoardPicture(board, Ink::current(), finest)),
            70);
        undo_->setEnabled(hasUnkeptWork());
        if (attempt([&] { checked(); })) say("Ready to fight.", false);
    }

    void paintUnits(QPainter& painter, const QTransform& view) const {
        const Encounter made = encounter();
        painter.setPen(QPen(Ink::current().halo, 0.06));
        for (const int side : {0, 1}) {
            painter.setBrush(colourOf(made, side));
            for (const Unit& unit : made.sides[side].units) {
                const QPointF at = centreOf(*unit.hex);
                painter.setTransform(QTransform(view)
                                         .translate(at.x(), at.y())
                                         .rotate(60 * unit.facing.value_or(0)));
                painter.drawPolygon(QPolygonF{{{0, -0.8}, {0.5, 0.6}, {0, 0.35}, {-0.5, 0.6}}});
            }
        }
    }

    void saveAs() {
        attempt([&] {
            const std::string text = writeEncounter(checked());
            const QString path = QFileDialog::getSaveFileName(
                this, tr("Save the battle"), QDir(campaignFolder()).filePath("battle.json"),
                tr("Encounters (*.json)"));
            if (!path.isEmpty()) writeFile(toPath(path), text);
        });
    }

    void fight() {
        std::optional<Encounter> made;
        if (!attempt([&] { made = checked(); })) return;
        accept();
        launch_(*made);
    }

    Rulebook rules_;
    std::function<void(const Encounter&)> launch_;
    EnumMap<Element, Plan> plans_;
    std::optional<Element> toolsFor_;
    Field<std::string> name_;
    std::array<Field<std::string>, 2> sides_;
    Field<std::string> ruleset_;
    Field<int> width_;
    Field<int> height_;
    Field<Tool> tool_;
    Field<Unit> unit_;
    Field<Terrain> ground_;
    Canvas* canvas_ = new Canvas;
    QWidget* tools_ = cardStack();
    QPushButton* undo_ = button(tr("Undo"), "undoPlan", [this] {
        Plan& plan = plans_[element()];
        static_cast<Layout&>(plan) = std::move(plan.earlier.back());
        plan.earlier.pop_back();
        showBoard();
    });
};

} // namespace

void openBattleDesigner(const Rulebook& rules, QWidget* parent,
                        const std::function<void(const Encounter&)>& launch) {
    (new BattleDesigner(rules, launch, parent))->open();
}

} // namespace periplus::ui
