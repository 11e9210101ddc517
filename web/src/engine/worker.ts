// The first message is the compiled engine, and each later one a request.

import create from "#engine";
import { instantiate } from "./instance";
import type { Request } from "./protocol";

self.onmessage = ({ data: compiled }: MessageEvent<WebAssembly.Module>) => {
  const started = instantiate(create, compiled);
  self.onmessage = ({ data: request }: MessageEvent<Request>) => {
    started
      .then((answer) => {
        self.postMessage(answer(request));
      })
      .catch(reportError);
  };
};
