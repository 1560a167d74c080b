#include "core/formats/diary_text.h"

#include "core/formats/note_text.h"

#include <fmt/format.h>

namespace periplus {
namespace {

using Block = Diary::Block;
using fmt::format;

std::string headingOf(const Block& chapter) {
    return chapter.text.empty() ? chapter.lead : chapter.lead + ": " + chapter.text;
}

/// The blocks as `write(block, address)` gives each, with a blank line between.
template <class Write>
std::string joined(const Diary& diary, const Addresses& pictures, Write write) {
    std::string text;
    for (const Block& block : diary.blocks) {
        if (block.kind == Block::Remark && block.lead.empty() && block.text.empty()) continue;
        if (block.kind != Block::Figure)
            text += '\n' + write(block, "") + '\n';
        else if (pictures.contains(block.plate))
            text += '\n' + write(block, pictures.at(block.plate)) + '\n';
    }
    return text;
}

std::string blockQuote(std::string_view markdown) {
    std::string quote = "> ";
    for (const char c : markdown.substr(0, markdown.size() - 1))
        quote += c == '\n' ? std::string("\n> ") : std::string(1, c);
    return quote;
}

constexpr std::string_view style = R"(
body { margin: 0; background: #f7f2e6; color: #2a2318;
  font: 20px/1.5 "EB Garamond", "EB Garamond 12", Garamond, "Palatino Linotype", Georgia, serif; }
main { max-width: 44rem; margin: auto; padding: 1rem 1.2rem 5rem; }
header, h2 { text-align: center; }
h1 { font-size: 2.7em; line-height: 1.1; font-weight: normal; margin: 1.4em 0 .2em; }
header p { margin: 0 0 2em; font-style: italic; color: #6b5d45; }
nav { padding: .8em 0; border: solid #b9aa88; border-width: 1px 0; }
nav ol { columns: 17em; margin: 0; padding: 0; list-style: none; font-size: .85em; }
nav li { padding-left: 4.2em; text-indent: -4.2em; break-inside: avoid; }
nav a { color: inherit; text-decoration: none; }
nav a:hover { text-decoration: underline; }
nav b { display: inline-block; min-width: 4.2em; text-indent: 0; }
h2 { margin: 2.4em 0 .7em; font-size: 1.7em; line-height: 1.15; font-weight: normal; }
h2 small { display: block; font-size: .68em; font-style: italic; color: #6b5d45; }
p { margin: .6em 0; }
nav b, p > .lead { color: #8c2a1d; font-weight: normal; }
p > .lead { font-variant: small-caps; letter-spacing: .04em; }
.aside, figcaption { font-size: .8em; color: #6b5d45; }
blockquote { margin: 1em 0; padding: .1em 1em; border-left: 3px solid #4c7895; background: #fffdf7;
  color: #24455c; overflow-wrap: break-word; }
pre { white-space: pre-wrap; }
figure { margin: 1.2em 0; text-align: center; break-inside: avoid; }
figcaption { font-style: italic; }
img { max-width: 100%; max-height: 85vh; }
footer { margin-top: 4em; text-align: center; }
@media print { body { background: none; font-size: 11pt; } h2 { break-after: avoid; } }
)";

} // namespace

std::string descriptionOf(const Block& figure) {
    if (figure.plate.kind == Plate::Map) return "The year on the map";
    return figure.text.empty() ? "A photograph" : figure.text;
}

std::string toMarkdown(const Diary& diary, const Addresses& pictures) {
    return format("# {}\n\n*{}*\n", markdownText(diary.title), markdownText(diary.subtitle)) +
           joined(diary, pictures, [](const Block& block, const std::string& address) {
               const std::string text = markdownText(block.text);
               if (block.kind == Block::Chapter) return "## " + markdownText(headingOf(block));
               if (block.kind == Block::Remark)
                   return blockQuote(noteAsMarkdown(block.lead, block.text));
               if (block.kind == Block::Figure)
                   return format("![{}]({}){}", markdownText(descriptionOf(block)), address,
                                 text.empty() ? "" : "\n\n*" + text + '*');
               if (block.kind == Block::Aside)
                   return format("*{}{}*",
                                 block.lead.empty() ? "" : markdownText(block.lead) + ". ", text);
               return block.lead.empty() ? text
                                         : format("**{}.** {}", markdownText(block.lead), text);
           });
}

std::string toBbcode(const Diary& diary, const Addresses& pictures) {
    return format("[size=200][b]{}[/b][/size]\n[i]{}[/i]\n", bbcodeText(diary.title),
                  bbcodeText(diary.subtitle)) +
           joined(diary, pictures, [](const Block& block, const std::string& address) {
               const std::string text = bbcodeText(block.text);
               if (block.kind == Block::Chapter)
                   return format("[size=150][b]{}[/b][/size]", bbcodeText(headingOf(block)));
               if (block.kind == Block::Remark)
                   return format("[quote]{}[/quote]", noteAsBbcode(block.lead, block.text));
               if (block.kind == Block::Figure)
                   return format("[img]{}[/img]{}", address,
                                 text.empty() ? "" : "\n[i]" + text + "[/i]");
               const std::string line = block.lead.empty()
                                            ? text
                                            : format("[b]{}.[/b] {}", bbcodeText(block.lead), text);
               return block.kind == Block::Aside ? format("[i]{}[/i]", line) : line;
           });
}

std::string toHtml(const Diary& diary, const Addresses& pictures) {
    std::string contents;
    int chapters = 0;
    const std::string body =
        joined(diary, pictures, [&](const Block& block, const std::string& address) {
            const std::string lead = htmlText(block.lead);
            const std::string text = htmlText(block.text);
            if (block.kind == Block::Chapter) {
                contents += format("<li><a href=\"#chapter-{}\"><b>{}</b> {}</a></li>\n",
                                   ++chapters, lead, text);
                return format(R"(<h2 id="chapter-{}">{} <small>{}</small></h2>)", chapters, lead,
                              text);
            }
            if (block.kind == Block::Remark)
                return format("<blockquote>\n{}</blockquote>", noteAsHtml(block.lead, block.text));
            if (block.kind == Block::Figure)
                return format(
                    R"(<figure><img alt="{}" src="{}"><figcaption>{}</figcaption></figure>)",
                    htmlText(descriptionOf(block)), address, text);
            return format("<p{}>{}{}</p>", block.kind == Block::Aside ? R"( class="aside")" : "",
                          lead.empty() ? "" : format(R"(<span class="lead">{}.</span> )", lead),
                          text);
        });
    return format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<main>
<header><h1>{0}</h1><p>{2}</p></header>
<nav aria-label="Contents"><ol>
{3}</ol></nav>
{4}
<footer class="aside">{5}</footer>
</main>
</body>
</html>
)",
                  htmlText(diary.title), style, htmlText(diary.subtitle), contents, body,
                  htmlText(Diary::colophon));
}

} // namespace periplus
