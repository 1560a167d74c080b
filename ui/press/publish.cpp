#include "ui/press/publish.h"

#include "core/base/algorithm.h"
#include "core/formats/diary_text.h"
#include "core/game/story.h"
#include "ui/press/photographs.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>
#include <QtConcurrentRun>

#include <deque>
#include <set>

namespace periplus::ui {
namespace {

namespace fs = std::filesystem;

/// Calls `take(plate, bytes)` for each picture. One is packed while the next is drawn.
void forEachPicture(const Game& game, const Diary& diary, const Progress& progress,
                    const std::function<void(const Plate&, const std::string&)>& take) {
    constexpr double sharpness = 1.25;
    constexpr int mostInHand = 4;
    Plates plates(game);
    std::deque<std::pair<Plate, QFuture<std::string>>> packing;
    const auto takeUntil = [&](int left) {
        for (; countOf(packing) > left; packing.pop_front())
            take(packing.front().first, packing.front().second.result());
    };
    int done = 0;
    for (const Diary::Block& block : diary.blocks) {
        ++done;
        if (block.kind != Diary::Block::Figure) continue;
        progress(done, countOf(diary.blocks));
        const Plate& plate = block.plate;
        if (plate.kind == Plate::Photograph) {
            take(plate, game.ask(&Annals::photograph, plate.id).bytes);
            continue;
        }
        const bool isPlot = plate.kind == Plate::Strength || plate.kind == Plate::Losses;
        packing.emplace_back(plate,
                             QtConcurrent::run(encoded, plates.draw(plate, isPlot ? 2 : sharpness),
                                               isPlot ? "png" : "jpg", isPlot ? -1 : 84));
        takeUntil(mostInHand);
    }
    takeUntil(0);
}

std::string asText(const Diary& diary, DiaryFormat format, const Addresses& pictures = {}) {
    return format == DiaryFormat::Md ? toMarkdown(diary, pictures) : toBbcode(diary, pictures);
}

/// A picture's name comes from its bytes, so a new export never changes one that an old export
/// uses.
class PictureFolder {
public:
    explicit PictureFolder(const Path& page) : folder_(Path(page) += "-pictures") {}
    PictureFolder(const PictureFolder&) = delete;
    PictureFolder& operator=(const PictureFolder&) = delete;

    ~PictureFolder() {
        std::error_code ignored;
        for (const Path& file : added_) fs::remove(file, ignored);
        if (isNew_) fs::remove(folder_, ignored); // only if it is empty
    }

    /// Returns its address from the page.
    std::string add(const Plate& plate, const std::string& bytes) {
        constexpr std::array kinds{"map", "battle", "photograph", "strength", "losses"};
        std::error_code error;
        isNew_ = fs::create_directory(folder_, error) || isNew_;
        if (error) refuse("Cannot write {}: {}.", textOf(folder_), error.message());
        const QByteArray hash =
            QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha1);
        const std::string name =
            fmt::format("{}-{:03}-{}.{}", kinds.at(plate.kind), used_.size() + 1,
                        hash.toHex().left(8).toStdString(), isPng(bytes) ? "png" : "jpg");
        if (!fs::exists(folder_ / name, error)) added_.push_back(folder_ / name);
        writeFile(folder_ / name, bytes);
        used_.insert(name);
        return QUrl::toPercentEncoding(qs(textOf(folder_.filename()))).toStdString() + '/' + name;
    }

    /// Keeps the new pictures, and removes those that only an earlier export used.
    void commit() {
        static const QRegularExpression ours(R"(^[a-z]+-\d{3,}-[0-9a-f]{8}\.(jpg|png)$)");
        added_.clear();
        std::error_code ignored;
        for (const fs::directory_entry& file : fs::directory_iterator(folder_, ignored))
            if (const std::string name = textOf(file.path().filename());
                !used_.contains(name) && ours.match(qs(name)).hasMatch())
                fs::remove(file.path(), ignored);
    }

private:
    Path folder_;
    bool isNew_ = false;
    std::vector<Path> added_;
    std::set<std::string> used_;
};

} // namespace

std::string render(const Game& game, const Edition& edition, const Progress& progress) {
    const Diary diary = bookOf(game, edition.options);
    if (edition.format == DiaryFormat::Pdf) {
        Plates plates(game);
        return toPdf(diary, plates, progress);
    }
    if (edition.format != DiaryFormat::Html) return asText(diary, edition.format);
    Addresses pictures;
    forEachPicture(game, diary, progress, [&](const Plate& plate, const std::string& bytes) {
        pictures[plate] = fmt::format("data:image/{};base64,{}", isPng(bytes) ? "png" : "jpeg",
                                      QByteArray::fromStdString(bytes).toBase64().toStdString());
    });
    return toHtml(diary, pictures);
}

void publish(const Game& game, const Edition& edition, const Path& path, const Progress& progress) {
    std::error_code ignored;
    const bool isOneFile =
        edition.format == DiaryFormat::Html || edition.format == DiaryFormat::Pdf;
    if (isOneFile || fs::is_other(fs::status(path, ignored)))
        return writeFile(path, render(game, edition, progress));
    const Diary diary = bookOf(game, edition.options);
    PictureFolder folder(path);
    Addresses pictures;
    forEachPicture(game, diary, progress, [&](const Plate& plate, const std::string& bytes) {
        pictures[plate] = folder.add(plate, bytes);
    });
    writeFile(path, asText(diary, edition.format, pictures));
    folder.commit();
}

void saveMap(const Game& game, const Moment& moment, const Path& path, bool withWrecks) {
    const std::string ending = textOf(path.extension());
    if (!sameWords(ending, ".png") && !sameWords(ending, ".svg"))
        refuse("The name of a map must end in .png or .svg, and {} does not.", textOf(path));
    if (!game.hasCampaign()) refuse("This file holds one battle, and no map.");
    const GameState state = game.recall(moment.step).state;
    const std::vector<LogEntry> events = eventsUpTo(game, moment);
    const Wrecks wrecks = withWrecks ? game.ask(&Annals::wrecks, KingdomId{}) : Wrecks();
    Plates plates(game);
    writeFile(path, sameWords(ending, ".png") ? plates.mapAsPng(state, events, wrecks)
                                              : plates.mapAsSvg(state, events, wrecks));
}

} // namespace periplus::ui
