// Kareler sayfa kurulurken çizildi. Bir panelinkiler, ona ilk kez dokunulunca açılır.
const acilanlar = new WeakMap();

function ac(panel) {
  if (!acilanlar.has(panel)) {
    const metin = atob(panel.querySelector("script").textContent);
    const baytlar = new Blob([Uint8Array.from(metin, (harf) => harf.charCodeAt(0))]);
    const akis = baytlar.stream().pipeThrough(new DecompressionStream("gzip"));
    acilanlar.set(panel, new Response(akis).json());
  }
  return acilanlar.get(panel);
}

async function goster(panel) {
  const { ogeler, kareler } = await ac(panel);
  let no = 0, adim = 1;
  for (const kaydirici of panel.querySelectorAll("input")) {
    const yazilar = JSON.parse(kaydirici.dataset.yazilar), yazi = yazilar[kaydirici.value];
    kaydirici.setAttribute("aria-valuetext", yazi);
    kaydirici.nextElementSibling.textContent = yazi;
    no += adim * kaydirici.value;
    adim *= yazilar.length;
  }
  panel.querySelector(".kare").innerHTML = kareler[no].map((oge) => ogeler[oge]).join("");
}

for (const [olay, islem] of [["pointerover", ac], ["focusin", ac], ["input", goster]]) {
  addEventListener(olay, (e) => {
    const panel = e.target.closest?.(".panel");
    if (panel) islem(panel);
  });
}

// Kâğıtta cevaplar açılır; ipuçları ve çözümler, okur açmadıysa basılmaz.
let kapalilar = [];
addEventListener("beforeprint", () => {
  kapalilar = [...document.querySelectorAll("details.cevap:not([open])")];
  for (const cevap of kapalilar) cevap.open = true;
});
addEventListener("afterprint", () => {
  for (const cevap of kapalilar) cevap.open = false;
});
