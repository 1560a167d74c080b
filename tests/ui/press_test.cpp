#include "core/game/story.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/paint/camera.h"
#include "ui/paint/chart.h"
#include "ui/press/photographs.h"
#include "ui/press/publish.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace periplus::test {
namespace {

using ui::DiaryFormat;

/// A wide JPEG, red on the left, whose EXIF says that the camera was turned a quarter clockwise.
std::string phonePicture(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    const QByteArray exif = QByteArray::fromHex("ffe10022457869660000"
                                                "4d4d002a00000008"
                                                "0001"
                                                "011200030000000100060000"
                                                "00000000");
    return ui::encoded(image, "jpg").insert(2, exif.toStdString());
}

Game threeYears(const Sandbox& sandbox) {
    Game game = sandbox.begin(scenario("punic", 3));
    game.advance(11);
    const std::array photographs{
        ui::importPhotograph(sandbox.write("table.jpg", phonePicture({80, 60})))};
    game.putNote({.text = "The *table* <script>"}, photographs);
    return game;
}

QString contentsOf(const Path& path) {
    return ui::qs(readFile(path).text);
}

std::map<std::string, std::string> filesUnder(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
        if (file.is_regular_file()) files[textOf(file.path())] = readFile(file.path()).text;
    return files;
}

} // namespace

class PressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChartKeptThroughAConquestIsTheChartDrawnAfresh() {
        Setup setup = scenario("punic", 1);
        const ui::ChartShapes shapes(setup.world.map);
        const QSize size(600, 500);
        ui::Camera camera{shapes.frame, size, shapes.frame.center()};
        camera.scale = camera.scaleToFit(shapes.frame, 0);
        const auto sheet = [&] {
            return ui::ChartSheet(shapes, ui::Ink::paper(), camera.view(), size, 1);
        };
        ui::ChartSheet kept = sheet();
        const QImage before = kept.with(ui::tintsOf(setup.world.map, setup.state));
        setup.state.holdings[{setup.world.map.named("Neapolis").value}].kingdom = {2};
        const ui::Tints tints = ui::tintsOf(setup.world.map, setup.state);
        QVERIFY(kept.with(tints) != before);
        QCOMPARE(kept.with(tints), sheet().with(tints));
    }
    void aLargePhonePhotographGoesInTheRightWayUp() {
        const Sandbox sandbox;
        const Photograph photograph =
            ui::importPhotograph(sandbox.write("phone.png", phonePicture({8000, 6000})));
        QCOMPARE(ui::sizeOf(photograph), QSize(1500, 2000));
        const QImage image = ui::imageOf(photograph, {30, 40});
        QVERIFY(qRed(image.pixel(15, 5)) > 200 && qBlue(image.pixel(15, 35)) > 200);
        QVERIFY(photograph.bytes.find("Exif") == std::string::npos);
    }

    void aPictureThatCannotBeReadIsRefusedByName() {
        const Sandbox sandbox;
        const std::string png = ui::encoded(
            QImage::fromData(QByteArray::fromStdString(phonePicture({400, 300}))), "png");
        VERIFY_REFUSED(ui::importPhotograph(sandbox.write("a.heic", "....ftypheic")),
                       "a.heic: it is not a JPEG");
        VERIFY_REFUSED(ui::importPhotograph(
                           sandbox.write("b.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")),
                       "not a JPEG");
        VERIFY_REFUSED(
            ui::importPhotograph(sandbox.write("cut.png", png.substr(0, png.size() / 2))),
            "damaged");
        VERIFY_REFUSED(ui::importPhotograph(
                           sandbox.write("cut.jpg", phonePicture({400, 300}).substr(0, 1200))),
                       "damaged");
        VERIFY_REFUSED(ui::importPhotograph(sandbox.path("none.jpg")), "none.jpg");
        std::filesystem::resize_file(sandbox.write("huge.jpg", ""), 101 << 20);
        VERIFY_REFUSED(ui::importPhotograph(sandbox.path("huge.jpg")), "100 MB");
    }

    void theWebPageHoldsAllThatItNeeds() {
        const Sandbox sandbox;
        const QString page = ui::qs(ui::render(threeYears(sandbox), {DiaryFormat::Html}));
        // Four maps, the photograph and two charts.
        QCOMPARE(page.count("<img "), 7);
        QCOMPARE(page.count("src=\"data:image/"), 7);
        QCOMPARE(page.count("href=\"#chapter-"), page.count("<h2 id=\"chapter-"));
        VERIFY_HAS(page, "The <em>table</em> &lt;script&gt;");
    }

    void thePdfHasATitlePageAndTheYears() {
        const Sandbox sandbox;
        const std::string pdf = ui::render(threeYears(sandbox), {DiaryFormat::Pdf});
        const QByteArray bytes = QByteArray::fromStdString(pdf);
        QVERIFY(bytes.startsWith("%PDF-") && bytes.trimmed().endsWith("%%EOF"));
        QVERIFY(bytes.count("/Type /Page\n") >= 5 && bytes.count("/Subtype /Image") >= 7);
    }

    void picturesLieBesideMarkdownAndBbcode() {
        const Sandbox sandbox;
        const Game game = threeYears(sandbox);
        for (const DiaryFormat format : {DiaryFormat::Md, DiaryFormat::Bbcode}) {
            const Path page = sandbox.path("my war." + nameOf(format));
            ui::publish(game, {format}, page);
            sandbox.write("my war." + nameOf(format) + "-pictures/mine.png", "");
            ui::publish(game, {format, {seasonsOfYears(game, -261, {})}}, page);
            int pictures = 0;
            for (const auto& link :
                 QRegularExpression(R"(my%20war[^\[\)]+)").globalMatch(contentsOf(page)))
                pictures += int{!QImage(ui::qs(textOf(sandbox.path(""))) +
                                        QUrl::fromPercentEncoding(link.captured().toUtf8()))
                                     .isNull()};
            QCOMPARE(pictures, 4);
            QCOMPARE(filesUnder(Path(page) += "-pictures").size(), 5);
        }
    }

    void anExportThatFailsLeavesTheLastOneWhole() {
        const Sandbox sandbox;
        Game game = threeYears(sandbox);
        const Sandbox folder;
        for (const DiaryFormat format : valuesOf<DiaryFormat>())
            ui::publish(game, {format}, folder.path(nameOf(format)));
        const auto before = filesUnder(folder.path(""));
        game.advance(4);
        for (const DiaryFormat format : valuesOf<DiaryFormat>()) {
            const Path page = folder.path(nameOf(format));
            VERIFY_REFUSED(ui::publish(game, {format}, page,
                                       [](int done, int outOf) {
                                           if (done > outOf / 2) refuse("Stop");
                                       }),
                           "Stop");
            std::filesystem::create_directories((Path(page) += ".part") / "in the way");
            VERIFY_REFUSED(ui::publish(game, {format}, page), "Cannot write");
            VERIFY_REFUSED(ui::publish(game, {format}, folder.path("no/such/folder")),
                           "Cannot write");
            VERIFY_REFUSED(ui::publish(game, {format}, sandbox.path()), "is a campaign");
        }
        QVERIFY(filesUnder(folder.path("")) == before);
    }

    void theMapSavesAsPngAndSvg() {
        const Sandbox sandbox;
        const Game game = threeYears(sandbox);
        ui::saveMap(game, endOf(game, {3}), sandbox.path("map.PNG"), true);
        QCOMPARE(QImage(ui::qs(textOf(sandbox.path("map.PNG")))).width(), 3000);
        ui::saveMap(game, endOf(game, {3}), sandbox.path("map.svg"), true);
        const QString svg = contentsOf(sandbox.path("map.svg"));
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) reader.readNext();
        QVERIFY(!reader.hasError() && svg.count("<path") > 100 && !svg.contains("<image"));
        VERIFY_REFUSED(ui::saveMap(game, endOf(game, {3}), sandbox.path("map.jpg"), false),
                       ".png or .svg");
    }
};

PERIPLUS_SUITE(PressTest)

} // namespace periplus::test

#include "press_test.moc"
