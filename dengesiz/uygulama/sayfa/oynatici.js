// Kareler sayfa kurulurken çizildi. Bir panelinkiler, ona ilk kez dokunulunca açılır.
// Bunu yapamayan tarayıcıda kaydırıcıların yerinde, nedenini söyleyen bir not görünür.
if (window.DecompressionStream) document.documentElement.classList.add("oynar");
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
    kaydirici.parentNode.querySelector(".deger").textContent = yazi;
    no += adim * kaydirici.value;
    adim *= yazilar.length;
  }
  panel.querySelector(".kare").innerHTML = kareler[no].map((oge) => ogeler[oge]).join("<");
}

function dinle(olay, secici, islem) {
  addEventListener(olay, (e) => {
    const oge = e.target.closest && e.target.closest(secici);
    if (oge) islem(oge, e);
  });
}

function ayarla(kaydirici, deger) {
  kaydirici.value = deger;
  goster(kaydirici.closest(".panel"));
}

for (const olay of ["pointerover", "focusin"]) dinle(olay, ".oynar .panel", ac);

// Tab ile gelinen kaydırıcının resmi de görünür; panel ekrana sığmıyorsa kaydırıcı önceliklidir.
dinle("focusin", ".kaydirici :focus-visible", (oge) => {
  for (const hedef of [oge.closest(".panel"), oge]) hedef.scrollIntoView({ block: "nearest" });
});

dinle("click", ".kaydirici button", (dugme) => {
  const kaydirici = dugme.parentNode.querySelector("input");
  ayarla(kaydirici, kaydirici.valueAsNumber + Number(dugme.value));
});

// Tarayıcı, parmak değer değmez kaydırıcıyı oynatır; oysa parmak sayfayı kaydırıyor olabilir.
// İstenen değer, parmak yana gidene ya da kalkana dek bekler. Sayfa kayarsa hiç uygulanmaz.
let parmak = null;
dinle("pointerdown", ".kaydirici input", (kaydirici, e) => {
  const { value } = kaydirici;
  parmak = e.pointerType === "touch" ? { x: e.clientX, y: e.clientY, ilk: value, son: value } : null;
});
dinle("input", ".kaydirici input", (kaydirici) => {
  if (!parmak) return ayarla(kaydirici, kaydirici.value);
  parmak.son = kaydirici.value;
  kaydirici.value = parmak.ilk;
});
function birak(kaydirici) {
  if (parmak) ayarla(kaydirici, parmak.son);
  parmak = null;
}
dinle("pointermove", ".kaydirici input", (kaydirici, e) => {
  const yana = parmak && Math.abs(e.clientX - parmak.x) > Math.max(8, Math.abs(e.clientY - parmak.y));
  if (yana) birak(kaydirici);
});
dinle("pointerup", ".kaydirici input", birak);
for (const olay of ["touchend", "touchcancel"]) addEventListener(olay, () => (parmak = null));

// Kâğıtta bütün katlar açılır; ipuçlarını ve çözümleri sayfa.css gizler.
let kapalilar = [];
addEventListener("beforeprint", () => {
  kapalilar = [...document.querySelectorAll("details:not([open])")];
  for (const kat of kapalilar) kat.open = true;
});
addEventListener("afterprint", () => {
  for (const kat of kapalilar) kat.open = false;
});
