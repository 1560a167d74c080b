#include "ui/press/vassal.h"

#include "core/formats/archive.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/hex_board.h"
#include "ui/press/photographs.h"
#include "ui/press/table_map.h"

#include <QXmlStreamWriter>

#include <numbers>

namespace periplus::ui {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

constexpr int hexHeight = 64; ///< pixels
constexpr double radius = hexHeight / std::numbers::sqrt3;
const QString version = "3.7.0";

/// VASSAL's way to join fields. A backslash guards the separator, and quotes guard a field that
/// could be misread for that.
QString joined(QChar separator, QStringList fields) {
    for (QString& field : fields) {
        const bool isOdd = field.startsWith('\\') || field.endsWith('\\') ||
                           (field.startsWith('\'') && field.endsWith('\''));
        field.replace(separator, QString('\\') + separator);
        if (isOdd) field = '\'' + field + '\'';
    }
    return fields.join(separator);
}

QString pieceOf(const QString& image, const QString& name, int facing, int number) {
    // The keys are Ctrl+] and Ctrl+[.
    const QString type = joined('\t', {"rotate;6;93,130;91,130;Turn CW;Turn CCW;;;Facing",
                                       joined(';', {"piece", "", "", image, name})});
    const QString state =
        joined('\t', {QString::number(facing), QString("null;0;0;%1;0").arg(number)});
    return joined('/', {"+", "null", type, state});
}

class Module {
public:
    explicit Module(const Layout& layout)
        : fight_(*layout.fight), xml_(&build_),
          title_(qs(fight_.field().setting().encounter.name)) {
        const QRectF frame = frameOf(fight_.field().board());
        // The first hex is on a whole pixel, as the grid's origin must be.
        view_ = QTransform::fromScale(radius, radius) *
                QTransform::fromTranslate(std::ceil(-frame.left() * radius),
                                          std::ceil(-frame.top() * radius));
        const QSize size = (frame.size() * radius).toSize() + QSize(2, 2);
        addImage("board.png",
                 BoardPicture(fight_.field().board(), Ink::paper(), radius).render(view_, size, 1));
    }

    std::string archive() && {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        open("VASSAL.build.GameModule",
             {{"name", title_},
              {"version", "1.0"},
              {"VassalVersion", version},
              {"nextPieceSlotId", QString::number(fight_.field().size() + 1)}});
        // GlobalOptions must come before the map, or the map never appears.
        for (const char* part : {"BasicCommandEncoder", "GlobalOptions", "Chatter"})
            xml_.writeEmptyElement(QString("VASSAL.build.module.") + part);
        open("VASSAL.build.module.Map", {{"mapName", "Battle"}});
        addBoard();
        for (const char* part :
             {"StackMetrics", "ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer",
              "StackExpander", "PieceMover", "KeyBufferer"})
            xml_.writeEmptyElement(QString("VASSAL.build.module.map.") + part);
        for (int unit = 0; unit < fight_.field().size(); ++unit) addCounter(unit);
        xml_.writeEndDocument();
        files_.insert(files_.begin(),
                      {{"buildFile.xml", build_.toStdString()}, {"moduledata", moduleData()}});
        return zipOf(files_);
    }

private:
    void open(const char* element, Attributes attributes = {}) {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes) xml_.writeAttribute(name, value);
    }

    void addImage(const QString& name, const QImage& image) {
        constexpr int quickly = 80;
        files_.push_back({"images/" + name.toStdString(), encoded(image, "png", quickly)});
    }

    void addBoard() {
        const QPoint origin = view_.map(QPointF()).toPoint();
        open("VASSAL.build.module.map.BoardPicker");
        open("VASSAL.build.module.map.boardPicker.Board",
             {{"name", "Board"}, {"image", "board.png"}});
        open("VASSAL.build.module.map.boardPicker.board.HexGrid",
             {{"dx", QString::number(1.5 * radius)},
              {"dy", QString::number(hexHeight)},
              {"x0", QString::number(origin.x())},
              {"y0", QString::number(origin.y())},
              {"sideways", "false"},
              {"snapTo", "true"},
              {"visible", "true"},
              {"color", "130,140,145"}});
        open("VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering",
             {{"first", "H"},
              {"hType", "N"},
              {"vType", "N"},
              {"hLeading", "1"},
              {"vLeading", "1"},
              {"hOff", "1"},
              {"vOff", "1"},
              {"sep", ""},
              {"stagger", "false"},
              {"visible", "true"}});
        for (int depth = 0; depth < 4; ++depth) xml_.writeEndElement();
    }

    void addCounter(int unit) {
        const battle::Field& field = fight_.field();
        const QString number = QString::number(unit + 1);
        const QString name = qs(field.setting().entrants[unit].unit.name);
        const QString image = "unit-" + number + ".png";
        addImage(image, picture(QSizeF(hexHeight, hexHeight), 1, [&](QPainter& painter) {
                     painter.translate(hexHeight / 2.0, hexHeight / 2.0);
                     paintCounter(painter, fight_, unit, hexHeight);
                 }));
        const QPoint at = view_.map(centreOf(field.board().hexOf(field[unit].cell))).toPoint();
        open("VASSAL.build.module.map.SetupStack", {{"name", name},
                                                    {"owningBoard", "Board"},
                                                    {"useGridLocation", "false"},
                                                    {"x", QString::number(at.x())},
                                                    {"y", QString::number(at.y())}});
        open("VASSAL.build.widget.PieceSlot", {{"entryName", name},
                                               {"gpid", number},
                                               {"width", QString::number(hexHeight)},
                                               {"height", QString::number(hexHeight)}});
        xml_.writeCharacters(pieceOf(image, name, field[unit].facing, unit + 1));
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    std::string moduleData() const {
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.writeStartDocument();
        xml.writeStartElement("data");
        xml.writeAttribute("version", "1");
        for (const auto& [name, text] :
             Attributes{{"version", "1.0"},
                        {"VassalVersion", version},
                        {"description", qs(fight_.field().setting().encounter.summary)},
                        {"name", title_}})
            xml.writeTextElement(name, text);
        xml.writeEndDocument();
        return bytes.toStdString();
    }

    const battle::Fight& fight_;
    QByteArray build_;
    QXmlStreamWriter xml_;
    QString title_;
    QTransform view_;
    std::vector<Document> files_;
};

} // namespace

std::string vassalModuleOf(const Layout& layout) {
    return Module(layout).archive();
}

} // namespace periplus::ui
