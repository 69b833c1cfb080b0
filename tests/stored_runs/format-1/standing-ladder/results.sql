PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:37Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":16,"book":[],"book_name":"","contest":{"entries":[{"alias":"entry-1","hash":"25a831a3d7ba33949ecfe73945624e8d2260b5ddc4bcef7b0c0511d8e07ce961","id":"entry-1","language":"python","rejection":"","replaced":[],"submission":"entry-1"},{"alias":"entry-2","hash":"c63d09aced186d569acf1538f055016171474e5eb64c5f4d453c819874740fd6","id":"entry-2","language":"python","rejection":"","replaced":[],"submission":"entry-2"}],"house_pairs":0,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"standing":true,"submissions":"/tmp/stored-run/submissions"},"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"entry-1","options":[],"program":{"command":["/usr/bin/python3","-B","./entry-1.py"],"dir":"/tmp/stored-run/run/built/25a831a3d7ba33949ecf","files":[{"path":"/tmp/stored-run/run/built/25a831a3d7ba33949ecf","sha256":"25a831a3d7ba33949ecfe73945624e8d2260b5ddc4bcef7b0c0511d8e07ce961"}],"hash":"99bd896bed82fa67f67fc9a30c1f1ff16622f42a63459affd98b5d2f6613e86e"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"entry-2","options":[],"program":{"command":["/usr/bin/python3","-B","./entry-2.py"],"dir":"/tmp/stored-run/run/built/c63d09aced186d569acf","files":[{"path":"/tmp/stored-run/run/built/c63d09aced186d569acf","sha256":"c63d09aced186d569acf1538f055016171474e5eb64c5f4d453c819874740fd6"}],"hash":"5050a3a069877b3a6dbd477d4a5de568c766d6c2be063a62c20563210f22165e"}}],"format":"ladder","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":{"accepted_missing":[],"memory_mb":512,"processes":128,"shown":[]},"scoring":"game","seed":"standing-ladder","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'entry-1','ea4954e15cf50b7f3f44f9152bc748c61cfe6f8f3a15f3d8a7d45ca64695babe');
INSERT INTO bots VALUES(2,'entry-2','9777c0ce79c026556d2f50d39a726c210665c37e806f465c3b311f28affb2e2c');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
INSERT INTO decisions VALUES(1,replace('0 1\n0 2\n1 2','\n',char(10)));
INSERT INTO decisions VALUES(2,'1 2');
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,1,0,0,1,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/9/0,0,0,0/15 - over 1 0',-6,'normal','{"microseconds":[39,138,49,33,37,29,35,30,36,34,38,25,37,30,20,20,21,17,20,19,20,19,20,19,19,19,16,15,4234,117],"moves":[4,1,2,1,2,1,4,1,1,1,3,1,2,1,2,1,4,1,3,3,1,2,2,3,3,4,1,2,3,4],"sides":"nsnsnsnsnsnsnsnsnnsnsnsnsnnnnn"}');
INSERT INTO games VALUES(2,1,1,0,1,0,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[39,31,46,42,38,21,31,37,43,66,31,38,18,20,42,36,21,27,20,36,20,38,134,37,26,24,24],"moves":[2,2,1,2,1,2,1,2,1,4,1,2,2,4,2,1,4,1,1,2,4,2,4,1,2,3,4],"sides":"nsnsnsnsnssnsnsnsnsnnssssss"}');
INSERT INTO games VALUES(3,2,1,0,0,2,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/9/0,0,0,0/15 - over 1 0',-6,'normal','{"microseconds":[44,3064,100,44,74,31,27,38,33,26,25,33,21,31,21,21,22,21,22,26,27,23],"moves":[2,1,3,4,1,3,4,1,1,4,2,1,3,1,4,1,3,4,1,2,3,4],"sides":"nsnnsnnsnnnsnsnsssnnnn"}');
INSERT INTO games VALUES(4,2,1,0,2,0,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[19,28,19,27,18,17,16,15,18,18,16,18,17,18,53,44,39,35,32,22,22,57],"moves":[2,3,1,3,1,1,4,2,1,3,4,1,1,2,3,1,1,2,3,1,2,4],"sides":"nsnsnsssnssnsnsnsnsnnn"}');
INSERT INTO games VALUES(5,3,1,0,1,2,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[44,107,44,32,20,45,25,35,24,18,16,41,27,25,27,35,24,122,47,3849,93,56,29,42,24,18,49,28,18],"moves":[2,2,3,2,3,3,2,4,2,4,1,1,4,2,2,3,4,3,4,1,1,2,3,3,4,2,4,3,4],"sides":"nsnssnsnsssnnnsnnssnsnsnssnss"}');
INSERT INTO games VALUES(6,3,1,0,2,1,'1,4,4,0/1/0,5,0,6/3 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[18,49,24,27,21,30,28,26,26,18,40,23,30,20,18,26,69,50,32,26,40,31,28,18,17,17,16,16],"moves":[4,3,2,3,2,1,4,2,2,4,3,1,4,2,4,1,1,4,2,2,3,4,3,4,1,2,3,4],"sides":"nsnsnsssnnsnsnnsnssnssnnnnnn"}');
INSERT INTO games VALUES(7,4,2,0,1,2,'4,0,1,5/2/5,0,0,5/2 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[77,68,45,24,25,21,21,20,21,21,25,20,21,20,19,21,20,21,20,19,20,22,21,25,25,24,24,23],"moves":[1,3,3,4,2,3,3,4,1,4,1,4,2,2,3,4,3,1,4,1,1,3,2,4,1,2,3,4],"sides":"nsnnsnsnnssnnsnnsnsnsnssssss"}');
INSERT INTO games VALUES(8,4,2,0,2,1,'4,0,1,5/2/5,0,0,5/2 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[25,18,16,27,24,17,16,26,24,24,17,17,16,17,17,16,19,17,15,15,18,16,15,15,15,15],"moves":[4,3,4,2,4,4,1,2,4,1,3,2,4,4,1,1,3,2,3,4,2,3,1,2,3,4],"sides":"nssnnssnnnsnnsnsnsssnnnnnn"}');
COMMIT;
