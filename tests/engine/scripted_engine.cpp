// An engine for the tests: scripted-engine usi|katago FAULT [TEXT]
// With the fault `says` it answers each search with TEXT, in which | ends a line and @ is the id of the query.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

struct Script {
  std::string fault;
  std::string text;
  /// All that the engine has been told.
  std::string heard;
};

[[noreturn]] void crash(const std::string& last_words) {
  std::cerr << last_words << '\n';
  std::_Exit(3);
}

void misbehave(const Script& script) {
  if (script.fault == "crashes") crash("out of cheese");
  if (script.fault == "crashes-once" && std::filesystem::create_directory(script.text)) crash("just once");
  if (script.fault == "hangs") std::this_thread::sleep_for(std::chrono::minutes{1});
  // It shows that it lives by making a file grow.
  for (int beat = 0; script.fault == "beats" && beat < 3000; ++beat) {
    std::ofstream{script.text, std::ios::app} << '.';
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  const std::string noise(4000, 'x');
  while (script.fault == "floods" && std::cout) std::cout << noise << '\n';
  while (script.fault == "floods-one-line" && std::cout) std::cout << noise;
  while (script.fault == "floods-errors" && std::cerr) std::cerr << noise;
}

void answer(const Script& script, const std::string& usual, const std::string& id) {
  misbehave(script);
  for (const char c : script.fault == "says" ? script.text : usual)
    c == '@' ? std::cout << id : std::cout << (c == '|' ? '\n' : c);
  std::cout << '\n';
}

void speak_usi(const Script& script, const std::string& line) {
  if (line == "usi") {
    std::cout << "A banner\r\nid name Scripted 1\r\noption name Threads type spin default 4 min 1 max 8\n"
                 "option name USI_OwnBook type check default true\nusiok\n";
  }
  if (line == "isready") std::cout << "readyok\n";
  if (!line.starts_with("go")) return;
  if (script.fault == "no-nodes" && line.starts_with("go nodes")) crash("unknown limit");
  if (line == "go nodes 100") {
    std::cout << "bestmove resign\n";
  } else if (script.fault == "tells") {
    crash(script.heard);
  } else {
    answer(script, "info depth 1 score cp 12 pv 7g7f|bestmove 7g7f", "");
  }
}

void speak_katago(const Script& script, const std::string& line) {
  if (!line.starts_with('{')) {
    std::cout << R"({"error":"could not parse"})" << '\n';
    return;
  }
  const std::size_t start = line.find(R"("id":")") + 6;
  const std::string id = line.substr(start, line.find('"', start) - start);
  if (line.find("action") != std::string::npos) {
    std::cout << R"({"action":"any","version":"1","id":")" << id << "\"}\n";
  } else {
    answer(script, R"({"id":"@","moveInfos":[],"rootInfo":{"winrate":0.5,"scoreLead":0,"visits":1}})", id);
  }
}

}  // namespace

int main(int count, char** values) {
  std::vector<std::string> arguments{values, values + count};
  arguments.resize(4);
  Script script{arguments[2], arguments[3], ""};
  if (script.fault == "no-start") crash("no network file");
  for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
    if (line.starts_with(script.text)) script.heard.append(line).append(";");
    if (arguments[1] == "usi") speak_usi(script, line);
    if (arguments[1] == "katago") speak_katago(script, line);
    if (arguments[1] == "gtp") std::cout << "? unknown command\n\n";
  }
}
